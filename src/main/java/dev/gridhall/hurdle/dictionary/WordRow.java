package dev.gridhall.hurdle.dictionary;

import dev.gridhall.platform.DecodedText;
import dev.gridhall.platform.files.Faults;
import dev.gridhall.platform.files.LanguageFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A row of a dictionary's file.
 *
 * @param rest the fields after the word that are not empty
 */
record WordRow(LanguageFile file, int line, String word, List<String> rest) {

    /** A word holds no delimiter, so the first one outside a comment is the file's. */
    private static final Pattern DELIMITER = Pattern.compile("(?m)^[^#\t,;|\r\n]*+([\t,;|])");

    private static final Pattern QUOTED = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"");

    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

    /** Without blank lines, comments and a header. */
    static List<WordRow> readAll(LanguageFile file, Faults faults) {
        List<WordRow> rows = new ArrayList<>();
        int line = 1;
        try (CSVParser parser = parserOf(file)) {
            for (CSVRecord record : parser) {
                List<String> fields = record.stream()
                        .map(WordRow::tidy)
                        .filter(field -> !field.isEmpty())
                        .toList();
                if (!fields.isEmpty()
                        && !fields.get(0).startsWith("#")
                        && !(rows.isEmpty() && fields.get(0).equalsIgnoreCase("word"))) {
                    rows.add(new WordRow(file, line, fields.get(0), fields.subList(1, fields.size())));
                }
                line = Math.toIntExact(parser.getCurrentLineNumber()) + 1;
            }
        } catch (UncheckedIOException unbalanced) {
            faults.add(file, line, "A field opens with a quote that is not closed at its end.");
        } catch (IOException unreadable) {
            faults.add(file.location(), "The file cannot be read (%s).".formatted(unreadable));
        }
        return rows;
    }

    private static CSVParser parserOf(LanguageFile file) throws IOException {
        byte[] bytes = file.content().getContentAsByteArray();
        String text = file.isBuiltIn()
                ? new String(bytes, StandardCharsets.UTF_8)
                : DecodedText.of(bytes, null).text();
        Matcher first = DELIMITER.matcher(text);
        String delimiter = first.find() ? first.group(1) : "\t";
        // Between tabs nothing needs quotes, so a typed definition may open with a quotation.
        Character quote = delimiter.equals("\t") ? null : '"';
        return CSVParser.parse(
                text,
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(delimiter)
                        .setQuote(quote)
                        .get());
    }

    /** A spreadsheet quotes some fields even between tabs. */
    private static String tidy(String field) {
        Matcher quoted = QUOTED.matcher(field);
        String text = quoted.matches() ? quoted.group(1).replace("\"\"", "\"") : field;
        return SPACES.matcher(text).replaceAll(" ").strip();
    }
}
