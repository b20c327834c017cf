package dev.gridhall.hurdle;

import dev.gridhall.player.Details;

record HurdleDetails(int completedCount, boolean hardMode) implements Details {}
