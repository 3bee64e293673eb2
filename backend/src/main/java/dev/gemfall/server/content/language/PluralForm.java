package dev.gemfall.server.content.language;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The forms that a message can have for certain numbers, each under the message's key with a dot and the form's word. The
 * message itself serves all other numbers. Which numbers take which form is Unicode's rule for the language.
 */
enum PluralForm {
    ZERO,
    ONE,
    TWO,
    FEW,
    MANY;

    /** Past this no language has a new form, but for whole millions. */
    private static final int LARGEST_EXAMPLE = 200;

    /** The form that a key ends in. */
    static Optional<PluralForm> of(String key) {
        return Stream.of(values()).filter(form -> form.ends(key)).findFirst();
    }

    /** The key of the message that a form belongs to; any other key as it is. */
    static String baseOf(String key) {
        return of(key).isPresent() ? key.substring(0, key.lastIndexOf('.')) : key;
    }

    /**
     * The forms that a translator must write, each with its numbers. {@link #ONE} is always among them, since some
     * messages say something else for 1. Where every number has a form, the message itself stands for the last.
     */
    static SortedMap<PluralForm, List<Integer>> wantedIn(String language) {
        PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(language));
        Map<String, List<Integer>> numbers =
                IntStream.rangeClosed(0, LARGEST_EXAMPLE).boxed().collect(Collectors.groupingBy(rules::select));
        SortedMap<PluralForm, List<Integer>> wanted = new TreeMap<>(Map.of(ONE, List.of(1)));
        for (PluralForm form : values()) {
            List<Integer> own = numbers.get(form.word());
            if (own != null) {
                wanted.put(form, own);
            }
        }
        if (!numbers.containsKey(PluralRules.KEYWORD_OTHER)) {
            wanted.remove(wanted.lastKey());
        }
        return wanted;
    }

    /** The message's own key, and those of all the forms that it could have. */
    static List<String> keysOf(String message) {
        return Stream.concat(Stream.of(message), Stream.of(values()).map(form -> form.keyOf(message)))
                .toList();
    }

    /** Keeps an English singular from 0 and 21, which other languages' rules would give it. Any other text stays. */
    static String forOneAlone(String key, String text) {
        return ONE.ends(key) ? text.replace(Placeholders.COUNT, "1") : text;
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    boolean ends(String key) {
        return key.endsWith("." + word());
    }

    String keyOf(String message) {
        return message + "." + word();
    }

    /** Whether it may leave out the number, as in "One move left". The client then uses it for that very number alone. */
    boolean namesANumber() {
        return compareTo(TWO) <= 0;
    }
}
