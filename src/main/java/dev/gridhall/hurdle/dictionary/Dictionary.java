package dev.gridhall.hurdle.dictionary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toUnmodifiableList;

import dev.gridhall.hurdle.rules.Lexicon;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The word lists and definitions that ship in the jar. {@code scripts/dictionary/derive.sh} writes them. */
public final class Dictionary {

    private final Lexicon lexicon;
    private final Map<String, List<Definition>> definitions;

    private Dictionary(Lexicon lexicon, Map<String, List<Definition>> definitions) {
        this.lexicon = lexicon;
        this.definitions = Map.copyOf(definitions);
    }

    public static Dictionary load() {
        Lexicon lexicon =
                new Lexicon(lines("answers.txt").toList(), lines("guesses.txt").toList());
        Map<String, List<Definition>> definitions = lines("definitions.tsv")
                .map(line -> line.split("\t", -1))
                .collect(groupingBy(
                        fields -> fields[0],
                        mapping(fields -> new Definition(fields[1].intern(), fields[2]), toUnmodifiableList())));
        return new Dictionary(lexicon, definitions);
    }

    public Lexicon lexicon() {
        return lexicon;
    }

    /** Up to three senses of a word in any case, the everyday one first. Every answer has one; a rare guess may not. */
    public List<Definition> definitions(String word) {
        return definitions.getOrDefault(word.strip().toUpperCase(Locale.ROOT), List.of());
    }

    private static Stream<String> lines(String file) {
        String path = "/hurdle/" + file;
        try (InputStream in = Dictionary.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new IllegalStateException(path + " is not on the class path");
            }
            return new String(in.readAllBytes(), UTF_8).lines();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }
}
