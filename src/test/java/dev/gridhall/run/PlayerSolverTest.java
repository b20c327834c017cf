package dev.gridhall.run;

import static dev.gridhall.run.PlayerSolver.safeTiles;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridhall.run.rules.Tile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The no-guess tests are worth only as much as this solver's refusal to guess. */
class PlayerSolverTest {

    @Test
    void aHitMonsterSatisfiesANumberButAFlagDoesNot() {
        assertThat(safeTiles(List.of("M1##"), 2)).containsExactly(new Tile(0, 2));
        assertThat(safeTiles(List.of("F1###"), 2)).isEmpty();
    }

    @Test
    void overlappingNumbersAreCompared() {
        assertThat(safeTiles(List.of("###", "###", "121"), 3)).containsExactly(new Tile(1, 1));
    }

    @Test
    void theMonsterCountFreesTilesBehindAWall() {
        assertThat(safeTiles(List.of("1##"), 1)).containsExactly(new Tile(0, 2));
    }

    @Test
    void aFiftyFiftyIsLeftAlone() {
        assertThat(safeTiles(List.of("##", "11"), 1)).isEmpty();
    }
}
