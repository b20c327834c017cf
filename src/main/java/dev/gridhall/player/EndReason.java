package dev.gridhall.player;

public enum EndReason {
    COMPLETED,
    FAILURE,
    MANUAL_STOP
}
