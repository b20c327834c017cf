package dev.gridhall.crossword.solved;

import dev.gridhall.crossword.play.CrosswordGameRepository;
import dev.gridhall.crossword.play.CrosswordType;
import dev.gridhall.crossword.puzzle.Style;
import dev.gridhall.crossword.rules.Difficulty;
import dev.gridhall.mode.Mode;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.progress.History;
import dev.gridhall.progress.Result;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Computes a player's crossword statistics from their results, and from given-up games, which leave no result. */
@Component
public class CrosswordStatistics {

    private final History history;
    private final CrosswordGameRepository games;
    private final JsonMapper json;

    CrosswordStatistics(History history, CrosswordGameRepository games, JsonMapper json) {
        this.history = history;
        this.games = games;
        this.json = json;
    }

    public CrosswordStats of(PlayerId playerId) {
        Figures all = new Figures();
        Figures minis = new Figures();
        Map<Mode, Figures> byMode = new TreeMap<>(Comparator.comparing(Mode::key));
        Map<Difficulty, Figures> themed = new EnumMap<>(Difficulty.class);
        history.standing(playerId)
                .filter(result -> result.mode().game().equals(CrosswordType.NAME))
                .forEach(result -> {
                    all.add(result);
                    byMode.computeIfAbsent(result.mode(), mode -> new Figures()).add(result);
                    CrosswordDetails details = json.readValue(result.details(), CrosswordDetails.class);
                    if (details.style() == Style.MINI) {
                        minis.add(result);
                    } else if (details.difficulty() != null) {
                        themed.computeIfAbsent(details.difficulty(), difficulty -> new Figures())
                                .add(result);
                    }
                });
        for (CrosswordGameRepository.GivenUp givenUp : games.countGivenUp(playerId)) {
            all.played += givenUp.games();
            Mode mode = CrosswordType.modeOf(givenUp.language(), givenUp.style());
            byMode.computeIfAbsent(mode, first -> new Figures()).played += givenUp.games();
        }
        return new CrosswordStats(
                all.played,
                all.best,
                all.solved,
                themed.entrySet().stream()
                        .filter(row -> row.getValue().seconds.getCount() > 0)
                        .map(row -> row.getValue().timesOf(row.getKey()))
                        .toList(),
                minis.solved == 0
                        ? null
                        : new CrosswordStats.MiniTimes(
                                minis.solved, minis.best, minis.bestSeconds(), minis.averageSeconds()),
                byMode.entrySet().stream()
                        .map(row -> row.getValue().figuresOf(row.getKey()))
                        .toList());
    }

    private static final class Figures {
        private final LongSummaryStatistics seconds = new LongSummaryStatistics();
        private long played;
        private long solved;
        private long best;

        void add(Result result) {
            played++;
            if (result.earnings().solved()) {
                solved++;
                best = Math.max(best, result.score());
                if (result.isTimed()) {
                    seconds.accept(result.timeSeconds());
                }
            }
        }

        long bestSeconds() {
            return seconds.getCount() == 0 ? 0 : seconds.getMin();
        }

        long averageSeconds() {
            return Math.round(seconds.getAverage());
        }

        CrosswordStats.SolveTimes timesOf(Difficulty difficulty) {
            return new CrosswordStats.SolveTimes(difficulty, seconds.getCount(), bestSeconds(), averageSeconds());
        }

        CrosswordStats.ModeFigures figuresOf(Mode mode) {
            return new CrosswordStats.ModeFigures(mode, played, solved, best, bestSeconds(), averageSeconds());
        }
    }
}
