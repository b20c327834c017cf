package dev.gridhall.player;

import java.util.UUID;

/** Published in the transaction that bans a player or lifts the ban, while the player is locked. */
public record BanChanged(UUID playerId) {}
