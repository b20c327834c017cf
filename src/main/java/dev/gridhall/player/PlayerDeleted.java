package dev.gridhall.player;

/** Published in the transaction that deletes a player, once their rows have gone. */
public record PlayerDeleted() {}
