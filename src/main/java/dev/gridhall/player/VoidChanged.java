package dev.gridhall.player;

import java.util.UUID;

/** Published in the transaction that voids a game's result or restores it, while the player is locked. */
public record VoidChanged(UUID playerId, UUID gameId, boolean voided) {}
