package dev.gridhall.game;

import dev.gridhall.platform.Limits;
import dev.gridhall.player.Players;
import dev.gridhall.player.Results;
import java.time.Clock;
import org.springframework.stereotype.Component;

/** What every game's service needs besides its own repository. */
@Component
public record GameContext(Players players, Results results, Limits limits, Clock clock) {}
