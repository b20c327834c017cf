package dev.gridhall.crossword.play;

import dev.gridhall.crossword.rules.HintType;
import dev.gridhall.game.GameRef;
import dev.gridhall.game.GameView;
import dev.gridhall.game.Moved;
import dev.gridhall.game.Status;
import dev.gridhall.mode.ModeFilter;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.events.EventStream;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimited;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.platform.web.StreamedPage;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(CrosswordGameController.PATH)
@Tag(name = "Crosswords")
public class CrosswordGameController {

    public static final String PATH = "/api/v1/crossword-games";

    private final CrosswordGameService games;

    CrosswordGameController(CrosswordGameService games) {
        this.games = games;
    }

    @PostMapping
    @Operation(summary = "Start a game on a new puzzle, a shared one, a daily or a challenge")
    @RateLimited(Budget.GENERATION)
    @Refuses({
        Reason.TOO_MANY_GAMES,
        Reason.FUTURE_DAILY,
        Reason.NOT_FOUND,
        Reason.UNKNOWN_LANGUAGE,
        Reason.UNKNOWN_CATEGORY,
        Reason.CHALLENGE_NOT_OPEN,
        Reason.CHALLENGE_CLOSED,
        Reason.CHALLENGE_FULL,
        Reason.GAME_ENDED
    })
    ResponseEntity<CrosswordGameView> startCrosswordGame(
            KeyedRequest keyed, @RequestBody(required = false) @Nullable NewCrosswordGame body) {
        return games.start(keyed, Objects.requireNonNullElse(body, NewCrosswordGame.ANY))
                .under(PATH);
    }

    @GetMapping
    @Operation(summary = "List the player's crossword games, newest first")
    StreamedPage<CrosswordGameView> listCrosswordGames(
            @Caller PlayerId playerId,
            @RequestParam(required = false) @Nullable Status status,
            @RequestParam(required = false) @Nullable UUID crosswordId,
            @ParameterObject ModeFilter modes,
            Paging paging) {
        return crosswordId == null
                ? games.list(playerId, status, modes, paging)
                : games.listOn(crosswordId, playerId, status, modes, paging);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Resume a crossword game")
    CrosswordGameView getCrosswordGame(GameRef ref) {
        return games.read(ref);
    }

    @GetMapping("/{id}/events")
    @Operation(
            summary = "Follow a game as it changes; a move on cells also brings `cells` and `solvedWordIndexes`",
            description = GameView.EVENTS)
    @ApiResponse(
            responseCode = "200",
            description = "OK",
            content = @Content(schema = @Schema(implementation = WrittenCells.class)))
    @RateLimited(Budget.MOVES)
    void watchCrosswordGame(GameRef ref, EventStream stream) {
        games.watch(ref, stream);
    }

    @PostMapping("/{id}/moves")
    @Operation(
            summary =
                    "Write, pencil, check or reveal cells, and get only what changed; the game completes when the last word is solved",
            description = """
                    Pick squares where the game's `crossword.cells` is not null, such as the start of a word. A `check` costs \
                    each word 10% whenever it tests a new letter there. A `reveal` costs each word the share of its letters revealed. \
                    Both pass over locked cells for nothing.""")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.OFF_GRID, Reason.INVALID_LETTER, Reason.CELL_LOCKED, Reason.ANSWERS_WITHHELD})
    CellMoveReply playCells(GameRef ref, @Valid @RequestBody CellMove move) {
        return games.play(ref, move);
    }

    @PostMapping("/{id}/hints")
    @Operation(summary = "Buy a word's text hint or its scrambled letters; each is charged once")
    @RateLimited(Budget.MOVES)
    @Refuses({Reason.UNKNOWN_WORD, Reason.NO_HINT_TEXT, Reason.WORD_SOLVED})
    HintReply buyHint(GameRef ref, @Valid @RequestBody HintRequest request) {
        return games.hint(ref, request.wordIndex(), request.type());
    }

    @PostMapping("/{id}/pause")
    @Operation(summary = "Stop the timer and hide the clues")
    @RateLimited(Budget.MOVES)
    Moved<CrosswordGameView> pauseCrosswordGame(
            GameRef ref, @Valid @RequestBody(required = false) @Nullable Pause body) {
        Integer timer = body == null ? null : body.timer();
        return games.pause(ref, timer == null ? null : Duration.ofSeconds(timer));
    }

    @PostMapping("/{id}/resume")
    @Operation(summary = "Restart the timer, as any other move would")
    @RateLimited(Budget.MOVES)
    Moved<CrosswordGameView> resumeCrosswordGame(GameRef ref) {
        return games.resume(ref);
    }

    @PostMapping("/{id}/end")
    @Operation(summary = "Give up: see the solution, and score nothing")
    @RateLimited(Budget.MOVES)
    @Refuses(Reason.FORBIDDEN)
    Moved<CrosswordGameView> endCrosswordGame(GameRef ref) {
        return games.stop(ref);
    }

    record Pause(
            @Schema(
                    description =
                            "The seconds on the device's timer when the player paused, in case this request arrives late. It takes back at most the time since the last move. No rank, achievement or verified point depends on it.")
            @Min(0)
            @Nullable
            Integer timer) {}

    record HintRequest(@NotNull Integer wordIndex, @NotNull HintType type) {}
}
