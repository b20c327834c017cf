package dev.gridhall.hurdle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.game.Step;
import dev.gridhall.game.StoredGame;
import dev.gridhall.hurdle.dictionary.Definition;
import dev.gridhall.hurdle.rules.Audit;
import dev.gridhall.hurdle.rules.CompletedHurdle;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.progress.EndReason;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Reads the hurdles that sessions have completed, and checks the sessions' totals against those rows. */
@Component
class SolvedHurdles {
    private static final Logger log = LoggerFactory.getLogger(SolvedHurdles.class);

    private final SolvedHurdleRepository repository;
    private final Dictionaries dictionaries;

    SolvedHurdles(SolvedHurdleRepository repository, Dictionaries dictionaries) {
        this.repository = repository;
        this.dictionaries = dictionaries;
    }

    Page<DefinedHurdle> of(StoredGame<HurdleState> session, Paging paging) {
        int after = paging.after(cursor -> (int) cursor.number(0), 0);
        List<CompletedHurdle> rows = repository.findAfter(session.id().value(), after, paging.fetchSize()).stream()
                .map(SolvedHurdle::read)
                .toList();
        return Page.of(rows, paging, hurdle -> Cursor.of(hurdle.hurdleNumber()))
                .map(hurdle ->
                        new DefinedHurdle(hurdle, dictionaries.definitions(session.state(), hurdle.targetWord())));
    }

    /** Counts the player's solved hurdles by the guesses that they took, for one language and set of options. */
    Map<Integer, Long> guessCounts(PlayerId playerId, String language, ChainOptions options) {
        Map<Integer, Long> counts = new TreeMap<>();
        IntStream.rangeClosed(1, options.maxGuesses()).forEach(count -> counts.put(count, 0L));
        repository
                .tallyGuessCounts(playerId, language, options.maxGuesses(), options.vocabulary())
                .forEach(tally -> counts.put(tally.guessCount(), tally.hurdles()));
        return counts;
    }

    /** Returns the step that repairs a session from its stored hurdles, or ends a session beyond repair. */
    Step<HurdleState> audited(StoredGame<HurdleState> session) {
        return audited(session, null);
    }

    /** Returns the step that ends a session, with the totals that its stored hurdles bear out. */
    Step<HurdleState> ending(StoredGame<HurdleState> session, EndReason reason) {
        return audited(session, reason);
    }

    private Step<HurdleState> audited(StoredGame<HurdleState> session, @Nullable EndReason reason) {
        List<CompletedHurdle> rows = rowsOf(session).map(SolvedHurdle::read).toList();
        HurdleState state = session.state();
        Audit audit =
                state.chain().audit(rows, dictionaries.get(state.dictionaryId()).lexicon());
        Step<HurdleState> step = Step.to(state.with(audit.chain()));
        if (reason != null || audit.beyondRepair()) {
            String guessCounts = rows.subList(0, audit.goodHurdles()).stream()
                    .map(hurdle -> String.valueOf(hurdle.guessCount()))
                    .collect(Collectors.joining());
            step = Step.to(step.state().withGuessCounts(guessCounts))
                    .ending(Objects.requireNonNullElse(reason, EndReason.MANUAL_STOP));
        }
        if (audit.chain().equals(state.chain()) && audit.goodHurdles() == rows.size() && !audit.beyondRepair()) {
            return step;
        }
        log.warn("Hurdle session {} disagreed with its hurdles; {} are kept", session.id(), audit.goodHurdles());
        return step.withEvent(new Repaired());
    }

    /** Deletes the stored hurdles past a repaired session's completed count, which its audit has rejected. */
    void dropUncounted(StoredGame<HurdleState> audited) {
        repository.deleteAll(
                rowsOf(audited).skip(audited.state().completedCount()).toList());
    }

    private Stream<SolvedHurdle> rowsOf(StoredGame<HurdleState> session) {
        UUID id = session.id().value();
        return repository.findBySessionIdOrderByHurdleNumberAscCompletedAtAsc(id).stream();
    }

    record Repaired() {}

    record DefinedHurdle(@JsonUnwrapped CompletedHurdle hurdle, List<Definition> definitions) {}
}
