import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;

/** Writes Hurdle's guesses, answers and definitions. Run it through derive.sh. */
final class Derive {

    private static final int GUESS_SIZE = 80;
    private static final int ANSWER_SIZE = 40;

    private Derive() {}

    public static void main(String[] args) throws IOException {
        Scowl scowl = new Scowl(Path.of(args[0]));
        Edits edits = Edits.read(Path.of(args[2]));
        Glossary glossary = new Glossary(new WordNet(Path.of(args[1])), edits);
        Path out = Path.of(args[3]);

        SortedSet<String> answers = scowl.words("{english,american}", ANSWER_SIZE);
        answers.removeIf(word -> glossary.ofHeadword(word).isEmpty() || glossary.isPluralOrPast(word));
        answers.addAll(edits.extraAnswers());
        answers.removeAll(edits.excludedAnswers());
        List<String> undefined = answers.stream()
                .filter(word -> glossary.ofHeadword(word).isEmpty())
                .toList();
        if (!undefined.isEmpty()) {
            throw new IllegalStateException("These answers need a line in own-definitions.tsv: " + undefined);
        }

        SortedSet<String> guesses = scowl.words("*", GUESS_SIZE);
        guesses.addAll(edits.extraGuesses());
        guesses.addAll(edits.extraAnswers());

        List<String> definitions = new ArrayList<>();
        for (String word : guesses) {
            List<Sense> senses = answers.contains(word) ? glossary.ofHeadword(word) : glossary.ofAnyForm(word);
            senses.forEach(
                    sense -> definitions.add(String.join("\t", upper(word), sense.partOfSpeech(), sense.text())));
        }

        write(out.resolve("answers.txt"), answers.stream().map(Derive::upper).toList());
        write(out.resolve("guesses.txt"), guesses.stream().map(Derive::upper).toList());
        write(out.resolve("definitions.tsv"), definitions);
    }

    private static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }

    private static void write(Path file, List<String> lines) throws IOException {
        Files.writeString(file, String.join("\n", lines) + "\n");
        System.out.println(file + ": " + lines.size() + " lines");
    }
}
