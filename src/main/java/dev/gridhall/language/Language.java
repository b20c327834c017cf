package dev.gridhall.language;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UScript;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A language's letters, direction and keyboard, from ICU's data. There is one instance for each language and script. */
public final class Language implements Alphabet {

    private static final String ENGLISH = "en";

    /** The locales that ICU has data for. For any other, ICU would fall back to the machine's default locale. */
    private static final Set<String> KNOWN =
            Stream.of(ULocale.getAvailableLocales()).map(ULocale::toLanguageTag).collect(Collectors.toSet());

    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

    private final ULocale locale;
    private final int[] scripts;
    private final List<String> twoCellLetters;
    private final EqualLetters equalLetters;
    private final List<List<String>> keyboard;

    private Language(String tag) {
        locale = ULocale.forLanguageTag(tag);
        scripts = UScript.getCode(locale);
        List<String> letters = LocaleData.getExemplarSet(locale, 0, LocaleData.ES_STANDARD)
                .codePointStream()
                .filter(Character::isLetter)
                .mapToObj(letter -> capitals(Character.toString(letter)))
                .toList();
        equalLetters = new EqualLetters(locale, scripts[0], letters);
        twoCellLetters =
                letters.stream().filter(letter -> spell(letter).size() > 1).toList();
        keyboard = Keyboards.of(
                locale.getLanguage(),
                scripts[0],
                letters.stream()
                        .filter(letter -> !twoCellLetters.contains(letter))
                        .map(this::fold));
    }

    /** Finds a language by a tag such as {@code pt-BR}. A tag unknown to ICU gives its script's main language. */
    public static Language of(String tag) {
        ULocale asked = canonical(tag);
        int[] scripts = UScript.getCode(asked);
        return in(asked, scripts == null ? UScript.LATIN : scripts[0]);
    }

    /** Returns the tag's language if it uses the script of {@code words}, and otherwise that script's main language. */
    public static Language of(String tag, String words) {
        return words
                .codePoints()
                .filter(Character::isLetter)
                .mapToObj(UScript::getScript)
                .filter(script -> script != UScript.COMMON)
                .collect(Collectors.groupingBy(script -> script, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(commonest -> in(canonical(tag), commonest.getKey()))
                .orElseGet(() -> of(tag));
    }

    /** The language's tag, such as {@code fr}, or {@code sr-Latn} where the script is not its usual one. */
    public String tag() {
        return locale.toLanguageTag();
    }

    public boolean rightToLeft() {
        return UScript.isRightToLeft(scripts[0]);
    }

    /**
     * Rows of keys from the top, each from the left, with one key for all the letters that are equal. Empty for a script
     * that is not typed one key to a letter, such as Korean.
     */
    public List<List<String>> keyboard() {
        return keyboard;
    }

    /** The language's own letters that take more than one cell, such as Ä and ß in German. */
    public List<String> twoCellLetters() {
        return twoCellLetters;
    }

    @Override
    public String capitals(String text) {
        String upper = upperCase(text);
        return Letters.split(upper).size() == Letters.split(text).size() ? upper : Letters.normalize(text);
    }

    @Override
    public String fold(String capitals) {
        return capitals.length() == 1
                ? equalLetters.plain(capitals)
                : Letters.split(capitals).stream().map(equalLetters::plain).collect(Collectors.joining());
    }

    @Override
    public List<String> spell(String word) {
        return Letters.split(upperCase(word)).stream()
                .flatMap(letter -> {
                    List<String> plain = Letters.split(fold(letter));
                    return plain.size() > 1 ? plain.stream() : Stream.of(letter);
                })
                .toList();
    }

    @Override
    public String toString() {
        return tag();
    }

    private String upperCase(String text) {
        return Letters.compose(UCharacter.toUpperCase(locale, Letters.compose(text)));
    }

    private static Language in(ULocale asked, int script) {
        String code = asked.getLanguage();
        return Stream.of(code, code + "-" + UScript.getShortName(script), mainLanguageOf(script))
                .filter(KNOWN::contains)
                .map(Language::load)
                .filter(language -> Arrays.stream(language.scripts).anyMatch(own -> own == script))
                .findFirst()
                .orElseGet(() -> load(ENGLISH));
    }

    static String mainLanguageOf(int script) {
        return ULocale.addLikelySubtags(ULocale.forLanguageTag("und-" + UScript.getShortName(script)))
                .getLanguage();
    }

    private static Language load(String tag) {
        return LOADED.computeIfAbsent(tag, Language::new);
    }

    /** Canonicalizes a tag, replacing old and three-letter codes: {@code iw} and {@code heb} become {@code he}. */
    private static ULocale canonical(String tag) {
        return ULocale.createCanonical(ULocale.forLanguageTag(tag));
    }
}
