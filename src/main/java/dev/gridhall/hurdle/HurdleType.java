package dev.gridhall.hurdle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.challenge.DailyKind;
import dev.gridhall.challenge.DailyState;
import dev.gridhall.game.GameTable;
import dev.gridhall.game.GameType;
import dev.gridhall.game.Saved;
import dev.gridhall.game.Step;
import dev.gridhall.hurdle.dictionary.Dictionary;
import dev.gridhall.platform.web.Include;
import dev.gridhall.platform.web.Page;
import dev.gridhall.player.EndReason;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

@Component
class HurdleType implements GameType<HurdleState, HurdleView> {
    private final HurdleSessionRepository sessions;
    private final GameTable<HurdleSession, HurdleState> table;
    private final SolvedHurdles solved;
    private final Dictionaries dictionaries;

    HurdleType(HurdleSessionRepository sessions, SolvedHurdles solved, Dictionaries dictionaries) {
        this.sessions = sessions;
        this.table = new GameTable<>(sessions, HurdleSession::new);
        this.solved = solved;
        this.dictionaries = dictionaries;
    }

    @Override
    public String name() {
        return "hurdle";
    }

    @Override
    public GameTable<?, HurdleState> table() {
        return table;
    }

    @Override
    public HurdleView view(Saved<HurdleState> session, Instant now) {
        return HurdleView.of(session, dictionaries.get(session.state().dictionaryId()), now);
    }

    @Override
    public Step<HurdleState, Void> stop(Saved<HurdleState> session, Instant now) {
        return solved.audit(session, session.state().chain(), EndReason.MANUAL_STOP, now);
    }

    @Override
    public HurdleStats stats(UUID playerId) {
        Map<String, HurdleStats.HurdleFigures> byLanguage = new TreeMap<>();
        sessions.records(playerId)
                .forEach(records -> byLanguage.put(
                        records.language(),
                        new HurdleStats.HurdleFigures(
                                records.played(),
                                records.best(),
                                records.longestChain(),
                                solved.guessCounts(playerId, records.language()))));
        return new HurdleStats(byLanguage.getOrDefault(Dictionary.ENGLISH, HurdleStats.HurdleFigures.NONE), byLanguage);
    }

    @Override
    public List<Saved<HurdleState>> attemptsAt(UUID playerId, HurdleState state, @Nullable LocalDate daily) {
        return daily == null ? List.of() : inLanguage(state.language(), table.dailyAttempts(playerId, daily));
    }

    @Override
    public Boards boards(@Nullable String style, @Nullable String language, String playersLanguage) {
        return new Boards(HurdleState.variantOf(dictionaries.language(language)), null);
    }

    @Override
    public List<DailyKind> dailyKinds() {
        return dictionaries.offered().stream()
                .map(words -> new DailyKind(name(), words.language(), null))
                .toList();
    }

    @Override
    public DailyKind dailyKindOf(HurdleState state) {
        return new DailyKind(name(), state.language(), null);
    }

    /** A language that has been removed is still listed for a player who has begun its daily. */
    @Override
    public List<DailyState> dailies(UUID playerId, LocalDate date, Include include) {
        List<Saved<HurdleState>> attempts = table.dailyAttempts(playerId, date);
        if (include == Include.BASIC) {
            // With no language named, since a client shows a daily that has one only to players of that language.
            return List.of(dailyState(null, null, inLanguage(Dictionary.ENGLISH, attempts)));
        }
        return Stream.concat(
                        dictionaries.offered().stream().map(Dictionary::language),
                        attempts.stream().map(attempt -> attempt.state().language()))
                .distinct()
                .map(language -> dailyState(language, null, inLanguage(language, attempts)))
                .toList();
    }

    @Override
    public ReplyTypes replyTypes() {
        return new ReplyTypes(HurdleStats.class, HurdleDetails.class, HurdleDetails.class);
    }

    @Override
    public Object exported(Saved<HurdleState> session, Instant now) {
        return new SessionWithHurdles(view(session, now), Page.all(paging -> solved.of(session, paging)));
    }

    private static List<Saved<HurdleState>> inLanguage(String language, List<Saved<HurdleState>> sessions) {
        return sessions.stream()
                .filter(session -> session.state().language().equals(language))
                .toList();
    }

    private record SessionWithHurdles(@JsonUnwrapped HurdleView session, Stream<DefinedHurdle> hurdles) {}
}
