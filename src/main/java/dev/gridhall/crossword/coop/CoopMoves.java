package dev.gridhall.crossword.coop;

import dev.gridhall.crossword.play.CellsMoved;
import dev.gridhall.crossword.play.CrosswordSnapshot;
import dev.gridhall.crossword.play.CrosswordState;
import dev.gridhall.crossword.play.CrosswordType;
import dev.gridhall.crossword.rules.CellAction;
import dev.gridhall.crossword.rules.Fill;
import dev.gridhall.crossword.rules.Sheet;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.game.Step;
import dev.gridhall.game.StoredGame;
import dev.gridhall.platform.id.GameId;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.player.Player;
import dev.gridhall.player.Players;
import dev.gridhall.progress.EndReason;
import dev.gridhall.progress.Results;
import dev.gridhall.refusal.Reason;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Applies a move on cells in a co-op crossword, and records the result for every player who wrote a letter. */
@Component
public class CoopMoves {

    private final Seats seats;
    private final Players players;
    private final Results results;

    CoopMoves(Seats seats, Players players, Results results) {
        this.seats = seats;
        this.players = players;
        this.results = results;
    }

    /**
     * Applies one player's move to the shared grid.
     *
     * @param seen the letter that the player last saw in each square, so offline moves overwrite no newer letter
     */
    public Step<CrosswordState> play(
            PlayerId playerId,
            CrosswordSnapshot before,
            Writers writers,
            CellAction action,
            List<Fill> fills,
            Map<Square, String> seen) {
        Seat seat = seats.find(before.game().id(), playerId)
                .orElseThrow(() -> Reason.NOT_FOUND.because("You are no longer in this game."));
        Set<Square> overtaken = writers.changedByOthers(before.sheet(), seen, seat.number());
        List<Fill> current = fills.stream()
                .filter(fill -> !overtaken.contains(fill.square()))
                .toList();
        // Skip cells that another player has just locked by solving a word, so the move's other letters still land.
        List<Fill> open = before.sheet().withoutLocked(current);
        Sheet sheet = action.applyTo(before.sheet(), open.isEmpty() ? current : open);
        CrosswordState state = before.game()
                .state()
                .movedTo(sheet, before.now())
                .writtenBy(writers.after(before.sheet(), sheet, seat.number()));
        boolean wrote = sheet.isSolved() || anyLetter(fills);
        Step<CrosswordState> step =
                sheet.isSolved() ? Step.to(state.solvedTogether()).ending(EndReason.COMPLETED) : Step.to(state);
        return step.withEvent(new CellsMoved(sheet, fills, wrote && !seat.wrote()));
    }

    public static boolean anyLetter(List<Fill> fills) {
        return fills.stream().anyMatch(fill -> !fill.value().isBlank());
    }

    public void noteWriter(GameId gameId, PlayerId playerId) {
        seats.set(gameId, playerId, true, true);
    }

    /** Records the result for the other players who wrote a letter. The game driver records the finisher's. */
    public void recordForOthers(CrosswordType type, StoredGame<CrosswordState> solved, PlayerId finisherId) {
        seats.in(solved.id()).stream()
                .filter(seat -> seat.wrote() && !seat.playerId().equals(finisherId))
                .forEach(seat -> recordResult(type, solved, players.get(seat.playerId())));
    }

    /** Credits a player whose letters were all typed offline, and arrived after the others solved the game. */
    @Transactional
    public void creditLateLetters(CrosswordType type, PlayerId playerId, GameId gameId) {
        Player player = players.lock(playerId);
        if (seats.find(gameId, playerId).filter(seat -> !seat.wrote()).isPresent()) {
            StoredGame<CrosswordState> game = type.get(playerId, gameId);
            noteWriter(gameId, playerId);
            recordResult(type, game, player);
        }
    }

    private void recordResult(CrosswordType type, StoredGame<CrosswordState> ended, Player player) {
        LocalDate playedOn = player.dateAt(Objects.requireNonNull(ended.header().endTime()));
        type.resultOf(ended, playedOn).ifPresent(result -> results.record(player, result));
    }
}
