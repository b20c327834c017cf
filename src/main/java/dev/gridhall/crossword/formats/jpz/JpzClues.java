package dev.gridhall.crossword.formats.jpz;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Clue;
import dev.gridhall.crossword.formats.grid.ClueText;
import dev.gridhall.crossword.formats.grid.FileText;
import dev.gridhall.crossword.formats.grid.Grid;
import dev.gridhall.crossword.rules.Direction;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Square;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/**
 * Reads the clues of a .jpz file. Each clue refers to a word element, which lists its cells. A clue list's title is
 * free text in any language, so under an unknown title the direction is inferred from the cells.
 */
final class JpzClues {

    /** Caps the cells that words may list, since a short range names many. It allows ten words through each square. */
    private static final int MAX_CELLS = 10 * Puzzle.MAX_SIZE * Puzzle.MAX_SIZE;

    private final Element crossword;
    private final Grid grid;
    private final Map<String, List<Square>> words = new HashMap<>();
    private int cellsNamed;

    JpzClues(Element crossword, Grid grid) {
        this.crossword = crossword;
        this.grid = grid;
    }

    List<Clue> read(Element gridElement) {
        Clue.requireCount(crossword.select("*|clue").size());
        Xml.children(crossword, "word").forEach(this::addWord);
        List<Clue> clues = new ArrayList<>();
        List<String> otherLists = new ArrayList<>();

        for (Element list : Xml.children(crossword, "clues")) {
            String title = Xml.text(list, "title");
            List<Element> entries = Xml.children(list, "clue");
            Clue.directionOf(title)
                    .or(() -> commonDirection(entries))
                    .ifPresentOrElse(
                            direction -> addClues(clues, entries, direction),
                            () -> entries.stream().limit(1).forEach(entry -> otherLists.add(title)));
        }

        // An arrowword prints its clues inside the grid.
        for (Element cell : Xml.children(gridElement, "cell")) {
            for (Element entry : Xml.children(cell, "clue")) {
                addClues(clues, List.of(entry), lineOf(entry).orElse(Direction.HORIZONTAL));
            }
        }
        BadFiles.requireOnlyAcrossAndDown(clues, otherLists);
        return clues;
    }

    private void addWord(Element word) {
        List<Square> cells = new ArrayList<>();
        Stream.concat(Stream.of(word).filter(own -> own.hasAttr("x")), Xml.children(word, "cells").stream())
                .forEach(part -> cells.addAll(counted(JpzGrid.squares(part, grid.rows(), grid.cols()))));
        words.putIfAbsent(word.attr("id").strip(), cells);
    }

    private void addClues(List<Clue> clues, List<Element> entries, Direction direction) {
        for (int position = 0; position < entries.size(); position++) {
            Element entry = entries.get(position);
            String number = entry.attr("number").strip();
            List<Square> cells = counted(cellsOf(entry));
            if (cells.isEmpty() && number.matches("\\??") && entry.hasAttr("number")) {
                throw BadFiles.cluesOutOfOrder();
            }
            // A clue such as "See 3" refers to the whole linked answer, but has the number of just one part.
            boolean pointer = !cells.isEmpty()
                    && (entry.hasAttr("is-link") && !entry.attr("is-link").matches("0|false"));
            if (pointer) {
                cells = partNumbered(number, cells, direction);
            }
            if (!pointer || !cells.isEmpty()) {
                clues.add(new Clue(
                        direction,
                        position,
                        number,
                        FileText.label(number),
                        List.of(),
                        cells,
                        ClueText.ofHtml(Xml.html(entry)),
                        null,
                        pointer ? "" : FileText.label(entry.attr("format")).replace('.', ',')));
            }
        }
    }

    private List<Square> partNumbered(String number, List<Square> word, Direction direction) {
        return word.stream()
                .filter(square ->
                        grid.isLabelled(square) && grid.labelAt(square).equals(number))
                .findFirst()
                .map(start -> grid.runFrom(start, direction).squares())
                .orElse(List.of());
    }

    /** The direction in which most of a list's words lie. */
    private Optional<Direction> commonDirection(List<Element> entries) {
        List<Direction> lines =
                entries.stream().flatMap(entry -> lineOf(entry).stream()).toList();
        return Stream.of(Direction.values())
                .max(Comparator.comparingInt(direction -> Collections.frequency(lines, direction)))
                .filter(direction -> 2 * lines.size() > entries.size());
    }

    private Optional<Direction> lineOf(Element entry) {
        List<Square> cells = counted(cellsOf(entry));
        long rows = cells.stream().map(Square::row).distinct().count();
        long cols = cells.stream().map(Square::col).distinct().count();
        if (rows == 1 && cols > 1) {
            return Optional.of(Direction.HORIZONTAL);
        }
        return cols == 1 && rows > 1 ? Optional.of(Direction.VERTICAL) : Optional.empty();
    }

    private List<Square> cellsOf(Element entry) {
        return words.getOrDefault(entry.attr("word").strip(), List.of());
    }

    private List<Square> counted(List<Square> cells) {
        cellsNamed += cells.size();
        if (cellsNamed > MAX_CELLS) {
            throw BadFiles.tooLarge("The file's words name more cells than any crossword needs.");
        }
        return cells;
    }
}
