package dev.gridhall.crossword.generate.mini;

import dev.gridhall.crossword.rules.Puzzle;
import dev.gridhall.language.files.Faults;
import dev.gridhall.language.files.LanguageFile;
import dev.gridhall.language.files.LanguageFiles;
import dev.gridhall.refusal.Reason;
import dev.gridhall.refusal.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.SingletonSupplier;

/** The Mini's word list for every language. A built-in lexicon is read lazily, and a server operator's at startup. */
public final class Lexicons {

    private static final String ENGLISH = "en";
    private static final List<String> BUILT_IN = List.of(ENGLISH, "ru");

    /** How many different Minis a lexicon must make, one after another, to be accepted. */
    private static final int TRIAL_MINIS = 20;

    private final Map<String, Supplier<Lexicon>> byLanguage;

    private Lexicons(Map<String, Supplier<Lexicon>> byLanguage) {
        this.byLanguage = Collections.unmodifiableMap(byLanguage);
    }

    /**
     * Loads the built-in lexicons and those in the given folder, which add languages or replace built-in ones.
     *
     * @throws dev.gridhall.language.files.InvalidFilesException listing the faults found, each with its file and line
     */
    public static Lexicons load(@Nullable Path operatorFolder) {
        Map<String, Supplier<Lexicon>> byLanguage = new TreeMap<>();
        for (String language : BUILT_IN) {
            byLanguage.put(language, SingletonSupplier.of(() -> Lexicon.of(language, builtInWords(language))));
        }
        if (operatorFolder != null) {
            Faults faults = new Faults("The lexicons");
            for (LanguageFile file : LanguageFiles.oneEachIn(operatorFolder, faults)) {
                checked(file, faults).ifPresent(lexicon -> byLanguage.put(file.language(), () -> lexicon));
            }
            faults.throwIfAny();
        }
        return new Lexicons(byLanguage);
    }

    /** Lists the languages that have a lexicon, in alphabetical order. */
    public Set<String> languages() {
        return byLanguage.keySet();
    }

    /** Picks a Mini's language: the requested one, or else the player's own, or English if theirs has no lexicon. */
    public String language(@Nullable String requested, String playersOwn) {
        return requested == null
                ? LanguageFile.nearest(playersOwn, byLanguage::containsKey).orElse(ENGLISH)
                : LanguageFile.requireNearest(requested, languages(), "Mini");
    }

    /** Lists the words of one of the {@link #languages}, in folded letters. */
    public List<String> answers(String language) {
        return of(language).words().stream().map(LexiconWord::answer).toList();
    }

    public Stream<String> cluesOf(String answer, String language) {
        return of(language).cluesOf(answer).map(Clue::text);
    }

    Lexicon of(String language) {
        return Objects.requireNonNull(byLanguage.get(language)).get();
    }

    static List<LexiconWord> builtInWords(String language) {
        return Faults.requireNone("The lexicon", faults -> LexiconWord.readAll(builtIn(language), faults));
    }

    static LanguageFile builtIn(String language) {
        String path = "lexicons/" + language + ".tsv";
        return new LanguageFile(
                language,
                language,
                LanguageFile.BUILT_IN + path,
                new ClassPathResource(path, Lexicons.class.getClassLoader()));
    }

    private static Optional<Lexicon> checked(LanguageFile file, Faults faults) {
        int faultsBefore = faults.count();
        List<LexiconWord> words = LexiconWord.readAll(file, faults);
        if (faults.count() > faultsBefore) {
            return Optional.empty();
        }
        try {
            Lexicon lexicon = Lexicon.of(file.language(), words);
            requireMinis(lexicon);
            return Optional.of(lexicon);
        } catch (Refusal refusal) {
            faults.add(file.location(), refusal.detail());
            return Optional.empty();
        }
    }

    private static void requireMinis(Lexicon lexicon) {
        Composer composer = Composer.ofPractice(lexicon, List.of(), new SplittableRandom(0));
        List<PastMini> made = new ArrayList<>();
        while (made.size() < TRIAL_MINIS) {
            Puzzle mini = composer.compose(List.of(Constraints.ANY.unlike(made)))
                    .orElseThrow(() -> Reason.INVALID_WORD_LIST.because(
                            "Its words make too few Minis: %d were found, and %d are needed. Add words of each length."
                                    .formatted(made.size(), TRIAL_MINIS)));
            made.add(PastMini.of(mini));
        }
    }
}
