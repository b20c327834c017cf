package dev.gridhall.crossword.generate.autofill;

import dev.gridhall.crossword.formats.text.Answers;
import dev.gridhall.crossword.generate.bank.WordBanks;
import dev.gridhall.crossword.generate.mini.Lexicons;
import dev.gridhall.language.Language;
import dev.gridhall.language.files.Faults;
import dev.gridhall.language.files.LanguageFile;
import dev.gridhall.language.files.LanguageFiles;
import dev.gridhall.language.files.NamedRow;
import dev.gridhall.language.files.WordFile;
import dev.gridhall.platform.Text;
import dev.gridhall.refusal.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/**
 * Each language's scored words: the built-in list, the Mini's words, and then an operator's lists. A language is read
 * when it is first asked for, unless it has an operator's list, which is checked at startup.
 */
public final class FillLists {

    private static final Pattern LISTS = Pattern.compile("(?i).*\\.(txt|dict|[ct]sv)");
    private static final Pattern SCORE = Pattern.compile("\\d{1,9}");
    private static final int UNSCORED = 50;

    /** The least score of a word of the Mini, since those are everyday words and come with clues. */
    private static final int CLUED = 60;

    /** Caps a language's words, so that reading them fits the heap. */
    private static final int MAX_WORDS = 700_000;

    private final Map<String, Supplier<ScoredWords>> byLanguage = new TreeMap<>();
    private final Lexicons lexicons;
    private final WordBanks banks;

    /** Throws {@link dev.gridhall.language.files.InvalidFilesException} if a list in the folder has faults. */
    public FillLists(@Nullable Path operatorFolder, Lexicons lexicons, WordBanks banks) {
        this.lexicons = lexicons;
        this.banks = banks;
        for (String language : lexicons.languages()) {
            byLanguage.put(language, SingletonSupplier.of(() -> ScoredWords.of(builtIn(language))));
        }
        if (operatorFolder != null) {
            Faults faults = new Faults("The fill lists");
            LanguageFiles.byLanguage("fill", operatorFolder, LISTS, faults)
                    .forEach((language, files) -> add(language, files, faults));
            faults.throwIfAny();
        }
    }

    /** The words of a language that need no operator's file, with their scores. */
    public Map<String, Integer> builtIn(String language) {
        Map<String, Integer> scores = new LinkedHashMap<>();
        ClassPathResource list = new ClassPathResource("fill/" + language + ".txt", FillLists.class.getClassLoader());
        try {
            // The built-in lists are written in grid letters already, which spares 200,000 rows the reader's checks.
            String text = list.exists() ? list.getContentAsString(StandardCharsets.UTF_8) : "";
            text.lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(";", 2))
                    .forEach(fields -> scores.put(fields[0], Integer.valueOf(fields[1])));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        if (lexicons.languages().contains(language)) {
            lexicons.answers(language).forEach(word -> scores.merge(word, CLUED, Math::max));
        }
        return scores;
    }

    /** Finds the language of the list that serves a tag. */
    String language(String tag) {
        return LanguageFile.requireNearest(tag, byLanguage.keySet(), "word list");
    }

    ScoredWords of(String language) {
        return Objects.requireNonNull(byLanguage.get(language)).get();
    }

    /** The clues that the Mini's lexicon and the clue banks have for a word. */
    List<String> cluesOf(String word, String language) {
        return Stream.concat(
                        lexicons.languages().contains(language) ? lexicons.cluesOf(word, language) : Stream.empty(),
                        banks.cluesOf(word, language))
                .distinct()
                .toList();
    }

    private void add(String language, List<LanguageFile> files, Faults faults) {
        List<LanguageFile> own =
                files.stream().filter(file -> !file.isBuiltIn()).toList();
        if (own.isEmpty()) {
            return;
        }
        Map<String, Integer> scores = builtIn(language);
        Language alphabet = Language.of(language);
        own.forEach(file -> WordFile.forEachRow(file, row -> score(row, alphabet, scores), faults));
        try {
            ScoredWords words = ScoredWords.of(scores);
            byLanguage.put(language, () -> words);
        } catch (Refusal refusal) {
            faults.add(own.get(0).location(), refusal.detail());
        }
    }

    /** Published lists have entries that no grid here can hold, such as R2D2, so those are passed over. */
    private static void score(NamedRow row, Language language, Map<String, Integer> scores) {
        String score = row.values().field(1);
        if (score.equalsIgnoreCase("score")) {
            return;
        }
        if (!score.isEmpty() && !SCORE.matcher(score).matches()) {
            throw NamedRow.fault("The score must be a whole number, not %s.".formatted(Text.quote(score)));
        }
        String letters = Answers.withoutSeparators(row.word());
        int length = letters.codePointCount(0, letters.length());
        if (!Answers.couldBe(letters) || length < 2 || length > FillRequest.MAX_SIZE) {
            return;
        }
        String word = language.fold(Answers.of(letters, language));
        if (scores.size() >= MAX_WORDS && !scores.containsKey(word)) {
            throw NamedRow.fault("The language passes the limit of %d words.".formatted(MAX_WORDS));
        }
        scores.put(word, score.isEmpty() ? UNSCORED : Math.min(ScoredWords.BEST, Integer.parseInt(score)));
    }
}
