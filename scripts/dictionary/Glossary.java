import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Chooses the senses that a word is shown with. */
record Glossary(WordNet wordNet, Edits edits) {

    private static final int MAX_SENSES = 3;
    private static final List<String> PARTS = List.of("noun", "adjective", "verb", "adverb");
    private static final Comparator<Sense> COMMONEST_FIRST = Comparator.comparingInt(Sense::tagCount)
            .reversed()
            .thenComparingInt(Sense::number)
            .thenComparingInt(sense -> PARTS.indexOf(sense.partOfSpeech()));

    /** The last rule leaves out HOP for HOPED: such a stem would have doubled its consonant. */
    private static final List<Ending> ENDINGS = List.of(
            new Ending("noun verb", "(.*[^s])s", "$1"),
            new Ending("noun verb", "(.*(?:[sxzo]|ch|sh))es", "$1"),
            new Ending("noun verb", "(.*)ies", "$1y"),
            new Ending("verb", "(.*)ied", "$1y"),
            new Ending("verb", "(.*)(?:ed|ing)", "$1e"),
            new Ending("verb", "(?![^aeiou][aeiou][^aeiouwxy]ed)(.*)(?:ed|ing)", "$1"));

    /** Tried only for a word with no other sense, since most words in -ER are not comparatives. */
    private static final List<Ending> COMPARATIVES =
            List.of(new Ending("adjective", "(.*e)(?:r|st)", "$1"), new Ending("adjective", "(.*)er", "$1"));

    /** The senses of the word itself. */
    List<Sense> ofHeadword(String word) {
        return senses(word).limit(MAX_SENSES).toList();
    }

    /** The senses of the word and of the words that it is an inflection of. */
    List<Sense> ofAnyForm(String word) {
        if (isEdited(word)) {
            return ofHeadword(word);
        }
        List<Sense> senses = commonest(Stream.concat(senses(word), inherited(word, ENDINGS)));
        return senses.isEmpty() ? commonest(inherited(word, COMPARATIVES)) : senses;
    }

    boolean isPluralOrPast(String word) {
        return ENDINGS.stream()
                .filter(ending -> !word.endsWith("ing"))
                .anyMatch(ending -> PARTS.stream()
                        .anyMatch(part -> ending.bases(part, word)
                                .anyMatch(base -> senses(base, part).findAny().isPresent())));
    }

    private boolean isEdited(String word) {
        return edits.ownDefinitions().containsKey(word) || edits.chosenSenses().containsKey(word);
    }

    private Stream<Sense> senses(String word) {
        if (isEdited(word)) {
            return Stream.concat(
                    edits.ownDefinitions().getOrDefault(word, List.of()).stream(),
                    edits.chosenSenses().getOrDefault(word, List.of()).stream().map(id -> chosen(word, id)));
        }
        return wordNet.senses(word).stream()
                .filter(sense -> !edits.hiddenSenses().matcher(sense.text()).find())
                .sorted(COMMONEST_FIRST);
    }

    private Stream<Sense> senses(String word, String part) {
        return senses(word).filter(sense -> sense.partOfSpeech().equals(part));
    }

    private Sense chosen(String word, String id) {
        return wordNet.senses(word).stream()
                .filter(sense -> sense.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("WordNet has no usable sense " + id + " of " + word));
    }

    private Stream<Sense> inherited(String word, List<Ending> endings) {
        return PARTS.stream()
                .flatMap(part -> bases(part, word, endings)
                        .flatMap(base -> senses(base, part).map(sense -> sense.inflectedFrom(base))));
    }

    private Stream<String> bases(String part, String word, List<Ending> endings) {
        Stream<String> regular = endings.stream().flatMap(ending -> ending.bases(part, word));
        return Stream.concat(wordNet.irregularBases(part, word).stream(), regular)
                .filter(base -> !base.equals(word))
                .distinct();
    }

    private static List<Sense> commonest(Stream<Sense> senses) {
        return senses.sorted(COMMONEST_FIRST).limit(MAX_SENSES).toList();
    }

    /** A regular inflection of some parts of speech, and how to undo it. */
    private record Ending(List<String> parts, Pattern inflected, String base) {

        Ending(String parts, String inflected, String base) {
            this(List.of(parts.split(" ")), Pattern.compile("^" + inflected + "$"), base);
        }

        Stream<String> bases(String part, String word) {
            Matcher matcher = inflected.matcher(word);
            return parts.contains(part) && matcher.matches() ? Stream.of(matcher.replaceFirst(base)) : Stream.empty();
        }
    }
}
