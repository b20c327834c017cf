package dev.gridhall.crossword.coop;

import dev.gridhall.crossword.play.CrosswordType;
import dev.gridhall.game.GameWriter;
import dev.gridhall.platform.PersonalData;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.TransactionSteps;
import dev.gridhall.progress.History;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Merges and deletes a player's seats in co-op games. */
@Component
class PlayersSeats implements PersonalData {
    private final Seats seats;
    private final CrosswordType type;
    private final History history;
    private final TransactionSteps steps;
    private final GameWriter writer;

    PlayersSeats(Seats seats, CrosswordType type, History history, TransactionSteps steps, GameWriter writer) {
        this.seats = seats;
        this.type = type;
        this.history = history;
        this.steps = steps;
        this.writer = writer;
    }

    /** Any seat counts as progress. Seats need no export, since exported crossword games list their players. */
    @Override
    public boolean hasProgress(PlayerId playerId) {
        return !seats.gamesOf(playerId).isEmpty();
    }

    @Override
    public Map<String, Object> export(PlayerId playerId) {
        return Map.of();
    }

    /** Moves a guest's seats. Where both accounts were in one game, the player keeps their seat and one result. */
    @Override
    public void reconcile(PlayerId guestId, PlayerId playerId) {
        steps.forEach(seats.gamesOf(guestId).stream(), gameId -> {
            writer.revise(type, gameId, game -> game);
            Seat guests = seats.find(gameId, guestId).orElseThrow();
            Seat own = seats.find(gameId, playerId).orElse(null);
            if (own == null) {
                seats.transfer(gameId, guestId, playerId);
                return;
            }
            if (own.wrote()) {
                history.drop(guestId, gameId);
            }
            seats.set(gameId, playerId, own.present() || guests.present(), own.wrote() || guests.wrote());
            seats.remove(gameId, guestId);
        });
    }

    @Override
    public void merge(PlayerId guestId, PlayerId playerId) {
        // The seats have already moved in reconcile(), while each account still had its own history.
    }

    /** Removes the player's seats. A game that they host passes to the remaining player who joined first. */
    @Override
    public void beforeDeletion(PlayerId playerId) {
        steps.forEach(
                seats.gamesOf(playerId).stream(),
                gameId -> writer.revise(type, gameId, game -> {
                    seats.remove(gameId, playerId);
                    return seats.in(gameId).stream()
                            .filter(seat -> seat.present() && game.ownerId().equals(playerId))
                            .findFirst()
                            .map(heir -> game.ownedBy(heir.playerId()))
                            .orElse(game);
                }));
    }
}
