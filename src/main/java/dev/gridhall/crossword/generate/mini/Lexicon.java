package dev.gridhall.crossword.generate.mini;

import dev.gridhall.crossword.generate.fill.Shape;
import dev.gridhall.crossword.generate.fill.Vocabulary;
import dev.gridhall.crossword.rules.Cell;
import dev.gridhall.crossword.rules.Credits;
import dev.gridhall.crossword.rules.MiniShape;
import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.crossword.rules.Slot;
import dev.gridhall.crossword.rules.Square;
import dev.gridhall.crossword.rules.Word;
import dev.gridhall.language.Language;
import dev.gridhall.language.Letters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One language's words and clues for Minis.
 *
 * @param vocabulary the index of {@code words}, in which a word's id is its place in that list
 * @param hasLongWords whether it has enough words of six and seven letters for a large Mini
 * @param hasVoice whether it has enough tricky clues, and enough blanks or spoken phrases, to put both in every grid
 */
record Lexicon(
        Language language,
        Credits credits,
        List<LexiconWord> words,
        Vocabulary vocabulary,
        boolean hasLongWords,
        boolean hasVoice) {

    /** How many words must be long, or have a kind of clue, before a Mini relies on them. */
    private static final int ENOUGH_WORDS = 500;

    static Lexicon of(String tag, List<LexiconWord> words) {
        return new Lexicon(
                Language.of(tag),
                Credits.titled(tag.equals("ru") ? "Мини" : "Mini"),
                words,
                new Vocabulary(
                        words.stream().map(LexiconWord::answer).toList(),
                        words.stream().map(LexiconWord::stem).toList()),
                hasEnough(words, word -> Letters.split(word.answer()).size() > MiniShape.SIZE),
                hasEnough(words, word -> word.clues().stream().anyMatch(Clue::isTricky))
                        && hasEnough(words, word -> word.clues().stream().anyMatch(Clue::isBlankOrSpoken)));
    }

    Stream<Clue> cluesOf(String answer) {
        return vocabulary.idsOf(answer).boxed().flatMap(id -> words.get(id).clues().stream());
    }

    /** Builds the puzzle of a shape whose slots hold these words, given each answer's clue. */
    Puzzle puzzle(Shape shape, List<LexiconWord> filled, Map<String, Clue> clues) {
        Map<Square, Cell> cells = new HashMap<>();
        List<Word> placed = new ArrayList<>();
        for (Slot slot : shape.slots()) {
            String answer = filled.get(placed.size()).answer();
            List<String> letters = Letters.split(answer);
            for (int position = 0; position < slot.length(); position++) {
                cells.put(slot.start().step(slot.direction(), position), Cell.of(letters.get(position)));
            }
            Clue clue = Objects.requireNonNull(clues.get(answer));
            placed.add(new Word(slot.start(), slot.direction(), slot.length(), clue.text(), clue.hint(), null));
        }
        return Puzzle.of(shape.height(), shape.width(), cells, placed, credits).in(language);
    }

    private static boolean hasEnough(List<LexiconWord> words, Predicate<LexiconWord> counted) {
        return words.stream().filter(counted).count() >= ENOUGH_WORDS;
    }
}
