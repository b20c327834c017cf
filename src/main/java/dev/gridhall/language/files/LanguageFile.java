package dev.gridhall.language.files;

import dev.gridhall.platform.Text;
import dev.gridhall.refusal.Reason;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.springframework.core.io.Resource;

/**
 * A word file of one language: {@code <language>/<id>.<extension>}, or {@code <language>.<extension>}, whose id is the
 * language.
 *
 * @param location the file's path as error messages show it
 */
public record LanguageFile(String language, String id, String location, Resource content) {

    /** The prefix of the location of a file that is bundled in the jar. */
    public static final String BUILT_IN = "classpath:";

    /** Whether the file is bundled in the jar. Tests check those files, so they can be read lazily. */
    public boolean isBuiltIn() {
        return location.startsWith(BUILT_IN);
    }

    /** Normalizes a language, id, name or header for comparison: stripped, in lower case and NFC. */
    public static String key(String text) {
        return Normalizer.normalize(text.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    /** Finds the closest known language to a tag: {@code en-GB} falls back to {@code en} unless it is known itself. */
    public static Optional<String> nearest(String tag, Predicate<String> known) {
        return Stream.of(key(tag), key(tag).split("-", 2)[0]).filter(known).findFirst();
    }

    /** Finds the closest language that has a {@code subject}, such as "clue bank", or refuses with those that do. */
    public static String requireNearest(String tag, Set<String> known, String subject) {
        return nearest(tag, known::contains)
                .orElseThrow(() -> Reason.UNKNOWN_LANGUAGE.because("There is no %s in %s. Choose one of: %s."
                        .formatted(subject, Text.quote(tag), String.join(", ", known))));
    }
}
