package dev.gridhall.player.rules;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

public record LevelTitle(String en, String ru) {

    private static final NavigableMap<Integer, LevelTitle> FROM_LEVEL = new TreeMap<>(Map.of(
            1, new LevelTitle("Novice", "Новичок"),
            3, new LevelTitle("Apprentice Scholar", "Эрудит-стажер"),
            5, new LevelTitle("Synapse Master", "Мастер синапсов"),
            10, new LevelTitle("Word Expert", "Знаток слов"),
            15, new LevelTitle("Professor of Logic", "Профессор логики"),
            20, new LevelTitle("Knowledge Architect", "Архитектор знаний"),
            30, new LevelTitle("Grandmaster", "Гроссмейстер"),
            50, new LevelTitle("Neuro-Intellect", "Нейро-интеллект"),
            75, new LevelTitle("Legend", "Легенда"),
            100, new LevelTitle("Immortal", "Бессмертный")));

    public static LevelTitle of(int level) {
        return FROM_LEVEL.floorEntry(Math.max(1, level)).getValue();
    }
}
