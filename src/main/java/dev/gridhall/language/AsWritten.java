package dev.gridhall.language;

import java.util.List;

enum AsWritten implements Alphabet {
    INSTANCE;

    @Override
    public String capitals(String text) {
        return Letters.normalize(text);
    }

    @Override
    public String fold(String capitals) {
        return Letters.fold(capitals);
    }

    @Override
    public List<String> spell(String word) {
        return Letters.split(capitals(word));
    }
}
