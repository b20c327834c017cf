package dev.gridhall.player;

import java.util.UUID;

/** Published in the transaction that deletes a player, just before their rows go. */
public record PlayerDeleting(UUID playerId) {}
