package dev.gridhall.crossword.authoring;

import dev.gridhall.crossword.formats.PuzzleFiles;
import dev.gridhall.crossword.formats.wordlist.ReadingOptions;
import dev.gridhall.crossword.formats.wordlist.RowChoice;
import dev.gridhall.crossword.formats.wordlist.WordList;
import dev.gridhall.crossword.formats.wordlist.WordLists;
import dev.gridhall.crossword.puzzle.CrosswordView;
import dev.gridhall.crossword.puzzle.PuzzleStore.PuzzleTitle;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.platform.EnumNames;
import dev.gridhall.platform.body.Uploaded;
import dev.gridhall.platform.error.Refuses;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.limits.Budget;
import dev.gridhall.platform.limits.RateLimited;
import dev.gridhall.platform.retry.KeyedRequest;
import dev.gridhall.platform.web.Caller;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Supplier;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(CrosswordController.PATH)
@Tag(name = "Your own crosswords")
class CrosswordController {

    static final String PATH = "/api/v1/crosswords";

    private static final String PREVIEW = "Shows the rows as they were read, and the grid. Nothing is saved.";

    private final CrosswordService crosswords;
    private final CrosswordMaker maker;
    private final CorrectionService corrections;
    private final Uploads uploads;

    CrosswordController(
            CrosswordService crosswords, CrosswordMaker maker, CorrectionService corrections, Uploads uploads) {
        this.crosswords = crosswords;
        this.maker = maker;
        this.corrections = corrections;
        this.uploads = uploads;
    }

    @PostMapping(consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            operationId = "createCrossword",
            summary = "Make a crossword from a finished grid, or from 2 to 100 words sent as JSON, text or a workbook")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.INVALID_WORD_LIST, Reason.TOO_MANY_PUZZLES, Reason.UPLOADS_CLOSED})
    ResponseEntity<MadeCrossword> createCrossword(
            KeyedRequest keyed,
            @Parameter(description = PREVIEW) @RequestParam(defaultValue = "false") boolean preview,
            @Valid @RequestBody NewCrossword request) {
        request.requireOneSource();
        List<String> grid = request.grid();
        List<PlacedClue> clues = Objects.requireNonNullElse(request.clues(), List.of());
        return reply(
                preview,
                grid == null
                        ? maker.fromList(keyed, preview, request.options(), RowChoice.ALL, request::list)
                        : maker.fromGrid(keyed, preview, request.options(), grid, clues));
    }

    /** Excel's media type is accepted because browsers on Windows send it for a CSV file. */
    @io.swagger.v3.oas.annotations.parameters.RequestBody(
            required = true,
            content = @Content(schema = @Schema(type = "string")))
    @PostMapping(
            consumes = {
                "text/csv",
                "text/tab-separated-values",
                "text/plain",
                "application/vnd.ms-excel",
                Uploaded.WORKBOOK
            })
    @RateLimited(Budget.GENERATION)
    ResponseEntity<MadeCrossword> createCrosswordFromFile(
            KeyedRequest keyed,
            @Parameter(description = PREVIEW) @RequestParam(defaultValue = "false") boolean preview,
            @Valid @ParameterObject CrosswordOptions options,
            @Valid @ParameterObject ReadingOptions reading,
            @Valid @ParameterObject RowChoice rows,
            @Parameter(hidden = true) @RequestHeader(HttpHeaders.CONTENT_TYPE) MediaType type,
            InputStream body)
            throws IOException {
        Supplier<WordList> list = uploads.parsing(body, bytes -> WordLists.read(bytes, type.getCharset(), reading));
        return reply(preview, maker.fromList(keyed, preview, options, rows, list));
    }

    @PostMapping("/import")
    @Operation(summary = "Import a .puz, .ipuz, .jpz or .xd file, as the raw body or the multipart part `file`")
    @RateLimited(Budget.GENERATION)
    @Refuses({
        Reason.NOT_A_CROSSWORD,
        Reason.INVALID_PUZZLE,
        Reason.PUZZLE_TOO_LARGE,
        Reason.PUZZLE_LOCKED,
        Reason.NO_SOLUTION,
        Reason.TOO_MANY_PUZZLES,
        Reason.UPLOADS_CLOSED
    })
    ResponseEntity<CrosswordView> importCrossword(KeyedRequest keyed, InputStream body) throws IOException {
        CrosswordView crossword = maker.addFile(keyed, uploads.parsing(body, PuzzleFiles::read));
        return created(crossword).body(crossword);
    }

    @GetMapping("/titles")
    @Operation(summary = "List the crosswords that the player has made or imported, newest first")
    Page<PuzzleTitle> listCrosswordTitles(@Caller PlayerId playerId, Paging paging) {
        return crosswords.titles(playerId, paging);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a crossword, without answers; its id is how it is shared")
    @Refuses(Reason.NOT_FOUND)
    CrosswordView getCrossword(@Caller PlayerId playerId, @PathVariable UUID id) {
        return crosswords.read(playerId, id);
    }

    @GetMapping("/{id}/title")
    @Operation(
            summary = "Read a shared crossword's title and size",
            description =
                    "Unless sign-ups are closed it needs no token, so a page can name a puzzle before it has a player.")
    @RateLimited(Budget.PUBLIC_PAGES)
    @Refuses(Reason.NOT_FOUND)
    PuzzleTitle getCrosswordTitle(@PathVariable UUID id) {
        return crosswords.title(id);
    }

    @PatchMapping("/{id}")
    @Operation(summary = "Correct the title, clues or hints of one of the player's crosswords; its id stays the same")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.NOT_FOUND, Reason.UNKNOWN_WORD})
    CrosswordView correctCrossword(
            @Caller PlayerId playerId, @PathVariable UUID id, @Valid @RequestBody Correction correction) {
        return corrections.correctOwn(playerId, id, correction);
    }

    @GetMapping("/{id}/answers")
    @Operation(summary = "Read a crossword's answers and hints: for its author, or once a game on it has ended")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.NOT_FOUND, Reason.ANSWERS_WITHHELD})
    AnswerKey getCrosswordAnswers(@Caller PlayerId playerId, @PathVariable UUID id) {
        return AnswerKey.of(crosswords.withAnswers(playerId, id));
    }

    @GetMapping("/{id}/file")
    @Operation(summary = "Download a crossword with its answers: for its author, or once a game on it has ended")
    @RateLimited(Budget.GENERATION)
    @Refuses({Reason.NOT_FOUND, Reason.ANSWERS_WITHHELD, Reason.NOT_EXPORTABLE})
    ResponseEntity<byte[]> downloadCrossword(
            @Caller PlayerId playerId, @PathVariable UUID id, @RequestParam(defaultValue = "ipuz") FileFormat format) {
        byte[] file = format.write(crosswords.withAnswers(playerId, id));
        String name = "crossword-" + id + "." + EnumNames.of(format);
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(format.mediaType))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(name).build().toString())
                .body(file);
    }

    @DeleteMapping("/{id}")
    @Operation(summary = "Delete one of the player's crosswords; games already started on it go on")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(Reason.NOT_FOUND)
    void deleteCrossword(@Caller PlayerId playerId, @PathVariable UUID id) {
        crosswords.delete(playerId, id);
    }

    private static ResponseEntity<MadeCrossword> reply(boolean preview, MadeCrossword made) {
        return preview ? ResponseEntity.ok(made) : created(made.crossword()).body(made);
    }

    private static ResponseEntity.BodyBuilder created(CrosswordView crossword) {
        return ResponseEntity.created(URI.create(PATH + "/" + crossword.id()));
    }

    enum FileFormat {
        IPUZ("application/x-ipuz"),
        PUZ("application/x-crossword");

        private final String mediaType;

        FileFormat(String mediaType) {
            this.mediaType = mediaType;
        }

        byte[] write(Puzzle puzzle) {
            return this == IPUZ ? PuzzleFiles.toIpuz(puzzle) : PuzzleFiles.toPuz(puzzle);
        }
    }
}
