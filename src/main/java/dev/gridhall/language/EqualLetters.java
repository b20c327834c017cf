package dev.gridhall.language;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.CollationKey;
import com.ibm.icu.text.Collator;
import com.ibm.icu.util.ULocale;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Decides which letters count as equal in a language: those that collate together, unless its crosswords differ. */
final class EqualLetters {

    /** Where crosswords override collation: {@code Ä=AE} writes Ä as AE, and a lone letter equals no other. */
    private static final Map<String, String> CUSTOM = Map.ofEntries(
            Map.entry("ar", "\u0622=\u0627 \u0623=\u0627 \u0625=\u0627 \u0621 \u0624 \u0626 \u0629"),
            Map.entry("cs", "Á Ď É Ě Í Ň Ó Ť Ú Ů Ý"),
            Map.entry("de", "Ä=AE Ö=OE Ü=UE"),
            Map.entry("ga", "Á É Í Ó Ú"),
            Map.entry("hu", "Á É"),
            Map.entry("lt", "Ą Ę Ė Į Ų Ū"),
            Map.entry("lv", "Ā Ē Ī Ū"),
            Map.entry("ro", "Ă=A Â=A Î=I Ș=S Ş=S Ț=T Ţ=T"),
            Map.entry("sk", "Á Ď É Í Ĺ Ľ Ň Ó Ŕ Ť Ú Ý"),
            Map.entry("tr", "Î=İ"));

    /** The scripts whose diacritics may be ignored. In others a mark makes another letter: Japanese が is not か. */
    private static final Set<Integer> SCRIPTS_WITH_ACCENTS =
            Set.of(UScript.LATIN, UScript.CYRILLIC, UScript.GREEK, UScript.HEBREW, UScript.ARABIC);

    /** Orders letters by the length of their Unicode name, since a variant extends the plain name: E WITH ACUTE. */
    private static final Comparator<String> PLAINEST_FIRST = Comparator.comparing(
                    (String letter) -> UCharacter.getName(letter, "").length())
            .thenComparing(Collator.getInstance(ULocale.ROOT).freeze());

    private static final List<String> BASIC_LATIN = Letters.split("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    /** The combining grapheme joiner, which stops a collator from treating two letters as one contraction. */
    private static final String NO_CONTRACTION = "\u034F";

    private final Collator collator;
    private final Map<CollationKey, String> plainByKey = new HashMap<>();
    private final Map<Integer, String> custom = new HashMap<>();

    /** Maps each letter of the alphabet to the letter that it counts as (Ё to Е), so that a move needs no collator. */
    private final Map<String, String> known = new HashMap<>();

    EqualLetters(ULocale locale, int script, List<String> letters) {
        collator = Collator.getInstance(locale);
        collator.setStrength(SCRIPTS_WITH_ACCENTS.contains(script) ? Collator.PRIMARY : Collator.SECONDARY);
        collator.freeze();
        for (String rule : CUSTOM.getOrDefault(locale.getLanguage(), "").split(" ", -1)) {
            if (!rule.isEmpty()) {
                custom.put(rule.codePointAt(0), rule.substring(rule.indexOf('=') + 1));
            }
        }
        for (String letter : letters) {
            plainByKey.merge(collator.getCollationKey(letter), letter, BinaryOperator.minBy(PLAINEST_FIRST));
        }
        if (script == UScript.LATIN) {
            addLatin();
        }
        letters.forEach(letter -> known.put(letter, lookUp(letter)));
    }

    /** Folds a letter to the plainest equal letter, or to the two that it stands for. Anything else is unchanged. */
    String plain(String capital) {
        String plain = known.get(capital);
        return plain == null ? lookUp(capital) : plain;
    }

    private String lookUp(String capital) {
        // Frisian and Lithuanian collate Y with I, but no crossword treats two letters of A to Z as equal.
        if (!Letters.isAlphabetic(capital) || BASIC_LATIN.contains(capital)) {
            return capital;
        }
        String byCustom = custom.get(capital.codePointAt(0));
        return byCustom == null ? plainByKey.getOrDefault(collator.getCollationKey(capital), capital) : byCustom;
    }

    /** Adds A to Z, which loanwords use, and maps a letter that collates as two of them, like Œ, to those two. */
    private void addLatin() {
        BASIC_LATIN.forEach(letter -> plainByKey.putIfAbsent(collator.getCollationKey(letter), letter));
        for (String first : BASIC_LATIN) {
            for (String second : BASIC_LATIN) {
                CollationKey key = collator.getCollationKey(first + second);
                // Contractions are skipped: Danish collates AA as Å, but Å is not written as AA.
                if (key.equals(collator.getCollationKey(first + NO_CONTRACTION + second))) {
                    plainByKey.put(key, first + second);
                }
            }
        }
    }
}
