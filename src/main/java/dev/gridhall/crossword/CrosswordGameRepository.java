package dev.gridhall.crossword;

import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.game.GameRepository;
import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.Query;

interface CrosswordGameRepository extends GameRepository<CrosswordGame> {

    List<CrosswordGame> findByCrosswordIdAndPlayerIdOrderByStartTime(UUID crosswordId, UUID playerId);

    long countByPlayerIdAndEndTimeIsNotNull(UUID playerId);

    @Query("""
            select c.difficulty, count(g), max(g.score), min(g.elapsedMillis), avg(g.elapsedMillis)
            from CrosswordGame g join Crossword c on c.id = g.crosswordId
            where g.playerId = :playerId and g.score is not null and not g.replay
            group by c.difficulty""")
    List<Solves> solves(UUID playerId);

    record Solves(Difficulty difficulty, long count, int bestScore, long bestMillis, double averageMillis) {}
}
