package dev.gridhall.crossword.editorial;

import dev.gridhall.account.Staff;
import dev.gridhall.crossword.puzzle.ClueCorrections.ClueCorrection;
import dev.gridhall.moderation.AdminRoutes;
import dev.gridhall.moderation.AuditContext;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What the staff do about faulty content: read a puzzle, take it down, or correct a clue in its bank. */
@RestController
@RequestMapping(AdminRoutes.PATH)
@Tag(name = AdminRoutes.TAG)
class EditorialController {

    private final PuzzleModeration puzzles;
    private final ClueEditing clues;

    EditorialController(PuzzleModeration puzzles, ClueEditing clues) {
        this.puzzles = puzzles;
        this.clues = clues;
    }

    @GetMapping("/crosswords/{id}")
    @Operation(summary = "Read any puzzle with its answers")
    @Refuses(Reason.NOT_FOUND)
    PuzzleProof getPuzzleProof(@Caller Staff staff, @PathVariable UUID id) {
        return puzzles.proof(staff, id);
    }

    @DeleteMapping("/crosswords/{id}")
    @Operation(summary = "Take an uploaded puzzle down, with its challenges and coming dailies; games on it go on")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({Reason.NOT_FOUND, Reason.INVALID_PUZZLE, Reason.INVALID_FIELD, Reason.DAILY_BEGUN})
    void takeDownCrossword(
            @Caller Staff staff,
            @PathVariable UUID id,
            @Parameter(description = AdminRoutes.REASON) @RequestParam(required = false) @Nullable String reason) {
        puzzles.takeDown(new AuditContext(staff, reason), id);
    }

    @PutMapping("/clues")
    @Operation(summary = "Correct a clue or hint of a bank or lexicon, for puzzles made from now on; open to editors")
    ClueCorrection correctClue(@Caller Staff staff, @Valid @RequestBody ClueEditing.NewClue form) {
        return clues.correct(new AuditContext(staff, form.reason()), form);
    }

    @GetMapping("/clues")
    @Operation(summary = "List the corrections, by language and word; open to editors")
    Page<ClueCorrection> listClueCorrections(Paging paging) {
        return clues.list(paging);
    }

    @DeleteMapping("/clues/{id}")
    @Operation(summary = "Drop a correction; open to editors")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({Reason.NOT_FOUND, Reason.INVALID_FIELD})
    void dropClueCorrection(
            @Caller Staff staff,
            @PathVariable UUID id,
            @Parameter(description = AdminRoutes.REASON) @RequestParam(required = false) @Nullable String reason) {
        clues.drop(new AuditContext(staff, reason), id);
    }
}
