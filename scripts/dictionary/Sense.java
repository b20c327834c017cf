/**
 * One meaning of a word.
 *
 * @param number its place among WordNet's senses of this word and part of speech, from 1
 * @param tagCount how often WordNet's tagged texts use the word this way
 */
record Sense(String partOfSpeech, int number, int tagCount, String text) {

    /** Such as n2, with WordNet's letter for the part of speech. */
    String id() {
        return (partOfSpeech.equals("adverb") ? "r" : partOfSpeech.substring(0, 1)) + number;
    }

    /** This sense of a base word, as a sense of one of its inflections. */
    Sense inflectedFrom(String base) {
        String relation = partOfSpeech.equals("noun") ? "plural" : "form";
        return new Sense(partOfSpeech, number, tagCount, "%s of %s: %s".formatted(relation, base, text));
    }
}
