package dev.gridhall.crossword.generate.autofill;

import dev.gridhall.crossword.generate.autofill.FillRequest.GridSquare;
import dev.gridhall.crossword.generate.autofill.FillRequest.GridToFill;
import dev.gridhall.crossword.generate.autofill.FillRequest.SlotToFill;
import dev.gridhall.crossword.generate.autofill.FilledGrid.FillStatus;
import dev.gridhall.crossword.generate.fill.Outcome;
import dev.gridhall.crossword.generate.fill.Shape;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.language.Language;
import dev.gridhall.platform.Secrets;
import dev.gridhall.platform.id.PlayerId;
import dev.gridhall.platform.web.Page;
import dev.gridhall.platform.web.Paging;
import dev.gridhall.refusal.Reason;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Fills a maker's grid and suggests words for its slots. Nothing is stored. */
@Service
class AutofillService {

    private final FillLists lists;
    private final FillTurns turns;

    AutofillService(FillLists lists, FillTurns turns) {
        this.lists = lists;
        this.turns = turns;
    }

    FilledGrid fill(PlayerId playerId, GridToFill request) {
        String tag = lists.language(request.tag());
        Language language = Language.of(tag);
        Shape shape = request.shape(language);
        List<Slot> part = partOf(shape, request.only());
        ScoredWords words = request.narrow(lists.of(tag), language);
        RandomGenerator random = new SplittableRandom(Objects.requireNonNullElseGet(request.seed(), Secrets::seed));
        Outcome outcome = turns.run(playerId, mayGoOn -> words.fill(shape, part, random, mayGoOn));
        if (outcome instanceof Outcome.Filled filled) {
            // The sent grid is written into, and not the folded one, so that a maker's Ё or É stays.
            Shape sent =
                    Shape.of(request.grid().stream().map(language::capitals).toList());
            return new FilledGrid(FillStatus.FILLED, sent.rowsWith(filled.letters()), null);
        }
        return FilledGrid.unfilled(request.grid(), (Outcome.Unfilled) outcome);
    }

    Page<Suggestion> suggest(SlotToFill request, Paging paging) {
        String tag = lists.language(request.tag());
        Language language = Language.of(tag);
        Shape shape = request.shape(language);
        Slot slot = slotOf(shape, request);
        ScoredWords words = request.narrow(lists.of(tag), language);
        if (shape.isFull(slot)) {
            return Page.slice(List.of(shape.patternOf(slot)), paging)
                    .map(word -> new Suggestion(word, words.scoreOf(word), false, lists.cluesOf(word, tag)));
        }
        return Page.slice(words.fits(shape, slot), paging).map(fit -> {
            String word = fit.word().get();
            return new Suggestion(word, words.scoreOf(fit.id()), fit.isDeadEnd(), lists.cluesOf(word, tag));
        });
    }

    private static List<Slot> partOf(Shape shape, @Nullable List<GridSquare> only) {
        if (only == null) {
            return shape.slots();
        }
        Set<Square> squares = only.stream().map(GridSquare::square).collect(Collectors.toSet());
        for (Square square : squares) {
            if (!shape.holds(square)) {
                throw Reason.INVALID_FIELD
                        .because("The square at %s is outside the grid.".formatted(square))
                        .inField("only");
            }
        }
        return shape.slots().stream()
                .filter(slot -> !Collections.disjoint(squares, slot.squares()))
                .toList();
    }

    private static Slot slotOf(Shape shape, SlotToFill request) {
        Square square = new Square(request.row(), request.col());
        return shape.slots().stream()
                .filter(slot -> slot.direction() == request.direction()
                        && slot.squares().contains(square))
                .findFirst()
                .orElseThrow(() -> Reason.INVALID_FIELD
                        .because("No word runs through %s in that direction.".formatted(square))
                        .inField("direction"));
    }
}
