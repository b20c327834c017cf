package dev.gridhall.crossword.solved;

import dev.gridhall.language.Language;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

/** The distinct words that a player has solved in each theme, in capitals with equivalent letters folded. */
@Repository
public class SolvedWords {

    private static final int LONGEST_WORD = 100;
    private static final String INSERT =
            "insert into solved_word (player_id, language, category, word, imported) values (?, ?, ?, ?, ?) on conflict do nothing";

    private final JdbcTemplate jdbc;
    private final TransactionSteps steps;

    SolvedWords(JdbcTemplate jdbc, TransactionSteps steps) {
        this.jdbc = jdbc;
        this.steps = steps;
    }

    public void add(PlayerId playerId, Theme theme, Collection<String> words, boolean imported) {
        steps.inBatches(List.copyOf(words), batch -> {
            List<Object[]> rows = folded(theme, batch)
                    .map(word -> new Object[] {playerId, theme.language(), theme.category(), word, imported})
                    .toList();
            jdbc.batchUpdate(INSERT, rows);
        });
    }

    void removeUnlessImported(PlayerId playerId, Theme theme, Collection<String> words) {
        folded(theme, words)
                .forEach(word -> jdbc.update(
                        "delete from solved_word where player_id = ? and language = ? and category = ? and word = ? and not imported",
                        playerId,
                        theme.language(),
                        theme.category(),
                        word));
    }

    /** Copies a guest's words in a merge. Moving them could collide with a word that the account solves meanwhile. */
    void copy(PlayerId from, PlayerId to) {
        List<Object[]> rows = jdbc.query(
                "select language, category, word, imported from solved_word where player_id = ?",
                (row, number) ->
                        new Object[] {to, row.getString(1), row.getString(2), row.getString(3), row.getBoolean(4)},
                from);
        steps.inBatches(rows, batch -> jdbc.batchUpdate(INSERT, batch));
    }

    void erase(PlayerId playerId) {
        steps.deleteRows("solved_word", "player_id = ?", playerId);
    }

    public Set<String> in(PlayerId playerId, Theme theme) {
        return new HashSet<>(jdbc.query(
                "select word from solved_word where player_id = ? and language = ? and category = ?",
                (row, number) -> row.getString(1),
                playerId,
                theme.language(),
                theme.category()));
    }

    Map<Theme, List<String>> byTheme(PlayerId playerId) {
        Map<Theme, List<String>> words = new LinkedHashMap<>();
        jdbc.query(
                "select language, category, word from solved_word where player_id = ? order by player_id, language, category, word",
                row -> {
                    words.computeIfAbsent(new Theme(row.getString(1), row.getString(2)), theme -> new ArrayList<>())
                            .add(row.getString(3));
                },
                playerId);
        return words;
    }

    /** Normalizes words for storage. It drops overlong ones, which only a grid full of rebus cells can spell. */
    private static Stream<String> folded(Theme theme, Collection<String> words) {
        Language language = Language.of(theme.language());
        return words.stream()
                .map(word -> language.fold(language.capitals(word.strip())))
                .filter(word -> !word.isEmpty() && word.length() <= LONGEST_WORD);
    }
}
