package dev.gridhall.crossword.puzzle;

import dev.gridhall.daily.DailyDates;
import dev.gridhall.platform.Limits;
import dev.gridhall.platform.Purge;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.sql.ResultSet;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/**
 * Removes puzzles, and bounds what one author has stored. A deleted puzzle stays, without its author, for as long as a
 * game or a challenge is played on it, so the limit of uploads has to count those too.
 */
@Repository
public class PuzzleRemoval {

    private static final String ABANDONED = """
            owner_id is null and challenge_id is null and daily_date is null
            and not exists (select 1 from crossword_game g where g.crossword_id = c.id)
            and not exists (select 1 from crossword sharer where sharer.text_id = c.id and sharer.id <> c.id)""";

    private static final String GAME_ON_TEXT =
            "select 1 from crossword s join crossword_game g on g.crossword_id = s.id where s.text_id = c.id";

    private final JdbcClient jdbc;
    private final TransactionSteps steps;
    private final Limits limits;
    private final Clock clock;

    PuzzleRemoval(JdbcClient jdbc, TransactionSteps steps, Limits limits, Clock clock) {
        this.jdbc = jdbc;
        this.steps = steps;
        this.limits = limits;
        this.clock = clock;
    }

    /** Deletes an upload, or only disowns it if in use. The caller is in a transaction and has checked the author. */
    public void withdraw(PlayerId authorId, UUID id) {
        jdbc.sql("""
                update crossword c set owner_id = null, deleted_by = ?,
                    kept_length = (select length(content) from crossword_text t where t.id = c.id)
                where id = ?""").params(authorId, id).update();
        deleteIfAbandoned(id);
    }

    /** Evicts unused deleted puzzles to fit an upload in the quota, or refuses it. The caller locks the author. */
    void makeRoom(PlayerId authorId, int uploads) {
        List<Kept> kept = keptFor(authorId);
        long textForOthers = kept.stream()
                .filter(Kept::playedByOthers)
                .mapToLong(Kept::length)
                .sum();
        if (textForOthers >= (long) limits.uploadedPuzzles() * limits.puzzleTextLength()) {
            throw tooMany(
                    "The puzzles that you have deleted, and that others have played, hold as much text as %d of the largest. An operator can raise that limit.");
        }
        List<Kept> own =
                kept.stream().filter(puzzle -> !puzzle.playedByOthers()).toList();
        List<Kept> unused = own.stream().filter(puzzle -> !puzzle.inUse()).toList();
        int surplus = uploads + own.size() + 1 - limits.uploadedPuzzles();
        if (surplus > unused.size()) {
            throw tooMany("You have uploaded %d puzzles, which is the limit. Delete one first."
                    + (own.size() > unused.size()
                            ? " A deleted puzzle counts until you end your game and delete your challenges on it."
                            : ""));
        }
        unused.stream().limit(Math.max(0, surplus)).forEach(puzzle -> dropText(puzzle.id()));
    }

    /** Removes an upload and its future dailies. A daily that has begun stays, along with its leaderboard. */
    public void takeDown(UUID originalId) {
        jdbc.sql("select id from crossword where copy_of = ? and daily_date > ?")
                .params(originalId, DailyDates.latestBegun(clock.instant()))
                .query((row, number) -> row.getObject(1, UUID.class))
                .list()
                .forEach(this::delete);
        jdbc.sql(
                        "update crossword set origin = 'UPLOADED', owner_id = null where id = :id or (copy_of = :id and origin = 'CHALLENGE')")
                .param("id", originalId)
                .update();
        deleteAbandoned();
    }

    public void transfer(PlayerId from, @Nullable PlayerId to) {
        steps.reassignRows("crossword", "owner_id", from, to);
        steps.reassignRows("crossword", "deleted_by", from, to);
    }

    /** Whether anyone else has a game on a puzzle that this player uploaded, and so may come back to its link. */
    public boolean hasAudience(PlayerId authorId) {
        return jdbc.sql("select 1 from crossword c where owner_id = :author and origin = 'UPLOADED' and exists ("
                        + GAME_ON_TEXT + " and g.player_id <> :author) limit 1")
                .param("author", authorId)
                .query(ResultSet::next);
    }

    /** Deletes orphaned puzzles, which remain when a puzzle's last two players are deleted concurrently. */
    @Purge
    public void purge() {
        steps.run(this::deleteAbandoned);
    }

    /** Deletes orphaned puzzles until none is left, since deleting a copy can orphan the puzzle that it copied. */
    public void deleteAbandoned() {
        for (List<UUID> ids = abandoned(); !ids.isEmpty(); ids = abandoned()) {
            steps.forEach(ids.stream(), this::deleteIfAbandoned);
        }
    }

    /** Deletes a puzzle that has no games, and whose text no other puzzle shares. */
    public void delete(UUID id) {
        jdbc.sql("delete from crossword where id = ?").param(id).update();
        deleteText(id);
    }

    private void deleteIfAbandoned(UUID id) {
        if (jdbc.sql("delete from crossword c where id = ? and " + ABANDONED)
                        .param(id)
                        .update()
                == 1) {
            deleteText(id);
        }
    }

    private List<UUID> abandoned() {
        return jdbc.sql("select id from crossword c where " + ABANDONED + " limit 500")
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Evicts a deleted puzzle's text. Its ended games can no longer be opened, but stay for the statistics. */
    private void dropText(UUID id) {
        jdbc.sql("update crossword set text_id = null, deleted_by = null where text_id = ?")
                .param(id)
                .update();
        deleteText(id);
    }

    private void deleteText(UUID id) {
        jdbc.sql("delete from crossword_text where id = ?").param(id).update();
    }

    /** Lists the puzzles that this author has deleted but that are still stored, oldest first. */
    private List<Kept> keptFor(PlayerId authorId) {
        return jdbc.sql("""
                select id, kept_length, exists (%1$s and (g.player_id <> :author or g.writers is not null)),
                       exists (%1$s and g.end_time is null)
                       or exists (select 1 from crossword s where s.text_id = c.id and s.challenge_id is not null)
                from crossword c where deleted_by = :author order by created_at""".formatted(GAME_ON_TEXT))
                .param("author", authorId)
                .query((row, number) ->
                        new Kept(row.getObject(1, UUID.class), row.getInt(2), row.getBoolean(3), row.getBoolean(4)))
                .list();
    }

    private Refusal tooMany(String detail) {
        return Reason.TOO_MANY_PUZZLES
                .because(detail.formatted(limits.uploadedPuzzles()))
                .atMost(limits.uploadedPuzzles());
    }

    /** A puzzle that its author has deleted but that is still stored. An active game or a challenge keeps it in use. */
    private record Kept(UUID id, int length, boolean playedByOthers, boolean inUse) {}
}
