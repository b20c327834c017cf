package dev.gridhall.run.rules;

public enum Item {
    SHIELD,
    HEAL,
    MAX_LIFE,
    PEEK,
    GOLD_MAGNET
}
