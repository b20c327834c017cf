package dev.gridhall.hurdle.dictionary;

import dev.gridhall.hurdle.rules.Spelling;
import dev.gridhall.language.Language;
import dev.gridhall.platform.Text;
import dev.gridhall.platform.files.Faults;
import dev.gridhall.platform.files.LanguageFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.Character.UnicodeScript;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.util.DigestUtils;

/** Makes one language's dictionary out of its files. */
final class DictionaryLoader {

    private static final String ANSWERS = "answers";
    private static final String GUESSES = "guesses";
    private static final String DEFINITIONS = "definitions";

    /** More than a keyboard on a screen could hold. */
    private static final int MAX_KEYS = 100;

    private final Map<String, LanguageFile> files = new TreeMap<>();
    private final Faults faults;

    DictionaryLoader(Faults faults) {
        this.faults = faults;
    }

    /** A later file overrides an earlier one. */
    void add(LanguageFile file) {
        if (Set.of(ANSWERS, GUESSES, DEFINITIONS).contains(file.id())) {
            files.put(file.id(), file);
        } else if (!file.id().matches("readme|licen[cs]e|notice")) {
            faults.add(file.location(), "Name the file answers, guesses or definitions.");
        }
    }

    /** Empty if the files have a fault. An operator's are read now, and built-in ones when they are first wanted. */
    Optional<DictionarySource> source() {
        if (files.values().stream().allMatch(LanguageFile::isBuiltIn) && !files.isEmpty()) {
            return Optional.of(new DictionarySource(digest(), () -> {
                Optional<Dictionary> dictionary = load();
                faults.throwIfAny();
                return dictionary.orElseThrow();
            }));
        }
        return load().map(dictionary -> new DictionarySource(digest(), () -> dictionary));
    }

    private String digest() {
        StringBuilder parts = new StringBuilder();
        for (LanguageFile file : files.values()) {
            try (InputStream content = file.content().getInputStream()) {
                DigestUtils.appendMd5DigestAsHex(
                        content, parts.append(file.language()).append(file.id()));
            } catch (IOException unreadable) {
                throw new UncheckedIOException(unreadable);
            }
        }
        return DigestUtils.md5DigestAsHex(parts.toString().getBytes(StandardCharsets.UTF_8));
    }

    private Optional<Dictionary> load() {
        LanguageFile answersFile = files.get(ANSWERS);
        if (answersFile == null) {
            files.values().forEach(file -> faults.add(file.location(), "The language also needs an answers.txt."));
            return Optional.empty();
        }
        int faultsBefore = faults.count();
        String language = answersFile.language();
        List<WordRow> answerRows = rowsOf(ANSWERS);
        Language alphabet = Dictionary.alphabetOf(
                language, answerRows.stream().map(WordRow::word).toList());
        List<String> answers = words(answerRows, alphabet);
        if (answers.isEmpty() && faults.count() == faultsBefore) {
            faults.add(answersFile.location(), "The file has no words.");
        }
        List<String> guesses = words(rowsOf(GUESSES), alphabet);
        Map<String, List<Definition>> definitions = definitions(alphabet);
        if (faults.count() > faultsBefore) {
            return Optional.empty();
        }
        Dictionary dictionary = new Dictionary(language, answers, guesses, definitions);
        int keys = dictionary.keyboard().stream().mapToInt(List::size).sum();
        if (keys > MAX_KEYS) {
            faults.add(
                    answersFile.location(),
                    "The words need %d keys, and a keyboard holds %d.".formatted(keys, MAX_KEYS));
        }
        return Optional.of(dictionary);
    }

    private List<String> words(List<WordRow> rows, Language alphabet) {
        List<String> words = new ArrayList<>();
        for (WordRow row : rows) {
            if (row.rest().isEmpty()) {
                spell(row, alphabet).ifPresent(words::add);
            } else {
                fault(row, "A line holds one word and nothing else. Meanings go into definitions.tsv.");
            }
        }
        return words;
    }

    private Map<String, List<Definition>> definitions(Language alphabet) {
        Map<String, List<Definition>> definitions = new HashMap<>();
        for (WordRow row : rowsOf(DEFINITIONS)) {
            List<String> rest = row.rest();
            if (rest.isEmpty() || rest.size() > 2) {
                fault(
                        row,
                        "A line holds a word, its part of speech if wanted, and a definition. Separate them with tabs.");
                continue;
            }
            Definition definition =
                    new Definition(rest.size() == 2 ? rest.get(0).intern() : "", rest.get(rest.size() - 1));
            spell(row, alphabet)
                    .ifPresent(word -> definitions.merge(word, List.of(definition), DictionaryLoader::union));
        }
        return definitions;
    }

    private Optional<String> spell(WordRow row, Language alphabet) {
        List<String> tiles = Spelling.tiles(row.word(), alphabet);
        String word = String.join("", tiles);
        if (tiles.size() != Spelling.WORD_LENGTH) {
            fault(row, "%s has %d letters, not five.".formatted(Text.quote(row.word()), tiles.size()));
        } else if (!Spelling.isWellFormed(word)) {
            fault(row, "%s holds something other than letters.".formatted(Text.quote(row.word())));
        } else if (!isInScriptOf(alphabet, word)) {
            fault(row, "%s has a letter from another alphabet than the answers'.".formatted(Text.quote(row.word())));
        } else {
            return Optional.of(word);
        }
        return Optional.empty();
    }

    /** A Latin O looks right in a Russian word, and would make it unguessable. */
    private static boolean isInScriptOf(Language alphabet, String word) {
        if (alphabet.keyboard().isEmpty()) {
            return true;
        }
        UnicodeScript script =
                UnicodeScript.of(alphabet.keyboard().get(0).get(0).charAt(0));
        return word.chars().mapToObj(UnicodeScript::of).allMatch(own -> own == script || own == UnicodeScript.COMMON);
    }

    private List<WordRow> rowsOf(String id) {
        LanguageFile file = files.get(id);
        return file == null ? List.of() : WordRow.readAll(file, faults);
    }

    private void fault(WordRow row, String cause) {
        faults.add(row.file(), row.line(), cause);
    }

    private static List<Definition> union(List<Definition> earlier, List<Definition> later) {
        return Stream.concat(earlier.stream(), later.stream()).distinct().toList();
    }
}
