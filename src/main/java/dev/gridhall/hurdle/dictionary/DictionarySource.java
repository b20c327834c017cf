package dev.gridhall.hurdle.dictionary;

import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** One language's dictionary, which need not have been read yet. */
public final class DictionarySource {

    private final String id;
    private final Supplier<Dictionary> dictionary;

    DictionarySource(String id, Supplier<Dictionary> reader) {
        this.id = id;
        this.dictionary = SingletonSupplier.of(reader);
    }

    /** A digest of its files, so instances with the same files agree on it. */
    public String id() {
        return id;
    }

    public Dictionary dictionary() {
        return dictionary.get();
    }
}
