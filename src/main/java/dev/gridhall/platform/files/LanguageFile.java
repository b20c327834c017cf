package dev.gridhall.platform.files;

import java.text.Normalizer;
import java.util.Locale;
import org.springframework.core.io.Resource;

/**
 * One {@code <language>/<id>.<extension>}.
 *
 * @param location how a message names the file
 */
public record LanguageFile(String language, String id, String location, Resource content) {

    /** One of the jar's. Tests vouch for those, so they need no checks and can wait until they are wanted. */
    public boolean isBuiltIn() {
        return location.startsWith("classpath:");
    }

    /** The form in which languages, ids, names and headers are compared. */
    public static String key(String text) {
        return Normalizer.normalize(text.strip().toLowerCase(Locale.ROOT), Normalizer.Form.NFC);
    }
}
