package dev.gridhall.hurdle;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gridhall.daily.DailySeeds;
import dev.gridhall.game.GameContext;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameService;
import dev.gridhall.game.Started;
import dev.gridhall.hurdle.dictionary.Dictionary;
import dev.gridhall.hurdle.rules.Audit;
import dev.gridhall.hurdle.rules.Chain;
import dev.gridhall.hurdle.rules.CompletedHurdle;
import dev.gridhall.hurdle.rules.Turn;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.web.Cursor;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.player.EndReason;
import dev.gridhall.player.Outcome;
import dev.gridhall.player.Player;
import dev.gridhall.player.Progress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class HurdleService extends GameService<HurdleSession, HurdleView> {

    private static final Logger log = LoggerFactory.getLogger(HurdleService.class);

    private final HurdleSessionRepository sessions;
    private final SolvedHurdleRepository solved;
    private final Dictionary dictionary;
    private final DailySeeds dailySeeds;

    HurdleService(
            HurdleSessionRepository sessions,
            SolvedHurdleRepository solved,
            Dictionary dictionary,
            DailySeeds dailySeeds,
            GameContext context) {
        super(sessions, context);
        this.sessions = sessions;
        this.solved = solved;
        this.dictionary = dictionary;
        this.dailySeeds = dailySeeds;
    }

    @Override
    public String name() {
        return "hurdle";
    }

    @Transactional
    Started<HurdleView> start(UUID playerId, boolean hardMode, @Nullable String daily) {
        return start(playerId, daily, opening -> {
            long seed = opening.dailyDate() == null ? Secrets.seed() : dailySeeds.of(opening.dailyDate(), name());
            return new HurdleSession(opening, Chain.start(seed, hardMode, dictionary.lexicon()));
        });
    }

    @Transactional
    GuessReply guess(GameRef ref, String word) {
        HurdleSession session = beginMove(ref);
        Turn turn = session.guess(word, dictionary.lexicon(), now());
        Progress progress = null;
        if (turn.transition() != null) {
            solved.save(new SolvedHurdle(session.id(), turn.transition().completedHurdle()));
            progress = played(session);
        } else if (turn.chain().isLost()) {
            progress = finish(session, EndReason.FAILURE);
        }
        if (turn.cycled()) {
            log.warn("Hurdle session {} has used every answer, so they will now repeat", session.id());
        }
        return new GuessReply(view(session), turn.guess(), turn.transition(), progress);
    }

    /** Resuming checks the session, and may mend it. */
    @Override
    @Transactional
    public HurdleView read(GameRef ref) {
        HurdleSession session = lock(ref);
        if (session.isActive() && audit(session).beyondRepair()) {
            finish(session, EndReason.MANUAL_STOP);
        }
        return view(session);
    }

    @Transactional(readOnly = true)
    Page<DefinedHurdle> hurdles(GameRef ref, Paging paging) {
        return hurdles(find(ref).id(), paging);
    }

    @Override
    public HurdleStats stats(UUID playerId) {
        Map<Integer, Long> guessCounts = new TreeMap<>();
        IntStream.rangeClosed(1, Chain.MAX_ATTEMPTS).forEach(count -> guessCounts.put(count, 0L));
        solved.tallyGuessCounts(playerId).forEach(tally -> guessCounts.put(tally.guessCount(), tally.hurdles()));
        HurdleSessionRepository.Records records = sessions.records(playerId);
        return new HurdleStats(records.played(), records.best(), records.longestChain(), guessCounts);
    }

    @Override
    protected Object exported(HurdleView game) {
        return new SessionWithHurdles(
                game, Page.all(paging -> hurdles(game.header().id(), paging)));
    }

    @Override
    protected HurdleView view(HurdleSession session) {
        return HurdleView.of(session);
    }

    @Override
    protected Optional<Outcome> settle(HurdleSession session, Player player) {
        Chain chain = audit(session).chain();
        HurdleDetails details = new HurdleDetails(chain.completedCount(), chain.hardMode());
        return Optional.of(Outcome.unpaid(chain.totalScore(), 0, session.wallSeconds(), details));
    }

    private Audit audit(HurdleSession session) {
        List<SolvedHurdle> rows = solved.findBySessionIdOrderByHurdleNumberAscCompletedAtAsc(session.id());
        Chain stored = session.chain();
        Audit audit = stored.audit(rows.stream().map(SolvedHurdle::read).toList(), dictionary.lexicon());
        if (!audit.chain().equals(stored) || audit.goodHurdles() < rows.size()) {
            log.warn("Hurdle session {} disagreed with its hurdles; {} are kept", session.id(), audit.goodHurdles());
            solved.deleteAll(rows.subList(audit.goodHurdles(), rows.size()));
        }
        session.repair(audit);
        return audit;
    }

    private Page<DefinedHurdle> hurdles(UUID sessionId, Paging paging) {
        int after = paging.after(cursor -> (int) cursor.number(0), 0);
        List<CompletedHurdle> rows = solved.findAfter(sessionId, after, paging.fetchSize()).stream()
                .map(SolvedHurdle::read)
                .toList();
        return Page.of(rows, paging, hurdle -> Cursor.of(hurdle.hurdleNumber()))
                .map(hurdle -> new DefinedHurdle(hurdle, dictionary.definitions(hurdle.targetWord())));
    }

    private record SessionWithHurdles(@JsonUnwrapped HurdleView session, Stream<DefinedHurdle> hurdles) {}
}
