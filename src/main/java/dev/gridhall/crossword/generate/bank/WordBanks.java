package dev.gridhall.crossword.generate.bank;

import static dev.gridhall.language.files.LanguageFile.key;

import dev.gridhall.language.files.Faults;
import dev.gridhall.language.files.LanguageFile;
import dev.gridhall.language.files.LanguageFiles;
import dev.gridhall.platform.Text;
import dev.gridhall.refusal.Reason;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every category of every language. Immutable once loaded; languages, ids and names match in any letter case. */
public final class WordBanks {

    private final Map<String, List<Category>> byLanguage;

    private WordBanks(Map<String, List<Category>> byLanguage) {
        this.byLanguage = Collections.unmodifiableMap(byLanguage);
    }

    /**
     * Loads the built-in banks, then those in the given folder, which add to them or replace categories.
     *
     * @throws dev.gridhall.language.files.InvalidFilesException listing the faults found, each with its file and line
     */
    public static WordBanks load(@Nullable Path operatorFolder) {
        return Faults.requireNone("The clue banks", faults -> {
            Map<String, List<Category>> byLanguage = new TreeMap<>();
            LanguageFiles.byLanguage("banks", operatorFolder, LanguageFiles.TABLES, faults)
                    .forEach((language, files) -> byLanguage.put(language, new CategoryLoader(files, faults).load()));
            return new WordBanks(byLanguage);
        });
    }

    /** Lists the languages that have a clue bank, in alphabetical order. */
    public Set<String> languages() {
        return byLanguage.keySet();
    }

    public List<Category> categories(String language) {
        return Objects.requireNonNull(byLanguage.get(LanguageFile.requireNearest(language, languages(), "clue bank")));
    }

    /** Finds a language's category by its id, or by its name in any language. */
    public Category category(String language, String idOrName) {
        List<Category> known = categories(language);
        return Stream.concat(matching(known, idOrName), matching(all(), idOrName))
                .flatMap(match -> withId(known, match.id()))
                .findFirst()
                .orElseThrow(() -> Reason.UNKNOWN_CATEGORY.because("There is no category %s in %s. Choose one of: %s."
                        .formatted(
                                Text.quote(idOrName),
                                key(language),
                                known.stream().map(Category::id).collect(Collectors.joining(", ")))));
    }

    /** Looks up a category by a stored id. The result is empty if that category was removed or never installed. */
    public Optional<Category> find(String language, String id) {
        return withId(byLanguage.getOrDefault(language, List.of()), id).findFirst();
    }

    public Optional<String> categoryId(String idOrName) {
        return matching(all(), idOrName).map(Category::id).findFirst();
    }

    /** The language that a category's name identifies: Russian for Наука, but none for Science, which is also an id. */
    public Optional<String> languageOfName(String name) {
        List<Category> named = withName(all(), name).toList();
        boolean telling = named.size() == 1 && withId(all(), name).findAny().isEmpty();
        return telling ? Optional.of(named.get(0).language()) : Optional.empty();
    }

    /** The clues that a language's categories have for an answer in folded letters. */
    public Stream<String> cluesOf(String answer, String language) {
        return byLanguage.getOrDefault(language, List.of()).stream()
                .filter(category -> category.foldedAnswers().contains(answer))
                .flatMap(category -> category.words().stream())
                .filter(word -> word.folded().equals(answer))
                .map(word -> word.entry().clue());
    }

    private List<Category> all() {
        return byLanguage.values().stream().flatMap(List::stream).toList();
    }

    private static Stream<Category> matching(List<Category> categories, String idOrName) {
        return Stream.concat(withId(categories, idOrName), withName(categories, idOrName));
    }

    private static Stream<Category> withId(List<Category> categories, String id) {
        String wanted = key(id);
        return categories.stream().filter(category -> category.id().equals(wanted));
    }

    private static Stream<Category> withName(List<Category> categories, String name) {
        String wanted = key(name);
        return categories.stream().filter(category -> key(category.name()).equals(wanted));
    }
}
