package dev.gridhall.platform.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** Turns a {@code DATABASE_URL}, as hosting services give it, into Spring's settings. */
final class DatabaseUrl {

    /** Not {@code URI}, which takes neither a host such as {@code my_db} nor a password that was pasted unescaped. */
    private static final Pattern FORM =
            Pattern.compile("postgres(?:ql)?://(?:(?<user>[^:/]*)(?::(?<password>[^/]*))?@)?"
                    + "(?<hosts>[^/?@]++)/?(?<rest>[^@?]*(?:\\?.*)?)");

    private DatabaseUrl() {}

    static Map<String, Object> settings(String url) {
        if (url.startsWith(DatabaseDefaults.POSTGRES)) {
            return Map.of(DatabaseDefaults.URL, url);
        }
        Matcher parts = FORM.matcher(url);
        if (!parts.matches()) {
            // It is not quoted, as it may hold a password.
            throw new DatabaseSetupException(
                    "DATABASE_URL is not the address of a PostgreSQL database.",
                    "Write it as postgres://user:password@host:5432/database, with %2F for a / in the password,"
                            + " or unset it to use H2.");
        }
        Map<String, Object> settings = new HashMap<>();
        settings.put(
                DatabaseDefaults.URL,
                DatabaseDefaults.POSTGRES + "//" + parts.group("hosts") + "/" + parts.group("rest"));
        putDecoded(settings, "spring.datasource.username", parts.group("user"));
        putDecoded(settings, "spring.datasource.password", parts.group("password"));
        return settings;
    }

    /** A percent sign that begins no escape stands for itself. */
    private static void putDecoded(Map<String, Object> settings, String name, @Nullable String value) {
        if (value != null) {
            settings.put(name, UriUtils.decode(value.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8));
        }
    }
}
