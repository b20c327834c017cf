package dev.gridhall.game;

public enum Status {
    ACTIVE,
    ENDED
}
