package dev.gridhall.account;

import dev.gridhall.refusal.Reason;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** A username as its owner spells it. */
record Username(String text) {

    private static final Pattern ALLOWED = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._@+-]{2,39}");

    Username {
        text = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
    }

    Username requireAllowed() {
        if (!ALLOWED.matcher(text).matches()) {
            throw Reason.INVALID_FIELD.because(
                    "username must be 3 to 40 letters, digits or . _ @ + -, and start with a letter or digit.");
        }
        return this;
    }

    /** The same for every spelling that differs only in case. Going through capitals also folds ß and ς. */
    String key() {
        return text.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }
}
