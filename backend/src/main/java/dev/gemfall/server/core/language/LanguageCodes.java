package dev.gemfall.server.core.language;

import com.ibm.icu.text.DisplayContext;
import com.ibm.icu.text.LocaleDisplayNames;
import com.ibm.icu.util.ULocale;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The codes by which admins name languages: a language, perhaps with a script and a region. */
public final class LanguageCodes {
    /** The language of the game's own messages and names, and so of all that lacks a translation. */
    public static final String ENGLISH = "en";

    /** How many one text may be written in. */
    public static final int MOST = 30;

    public static final String RULE = "a language's code, such as de, pt-BR or zh-Hant";

    private static final Pattern FORM = Pattern.compile("[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\\d{3})?");

    /** Codes of the standard that stand for no language: uncoded, several, undetermined and none. */
    private static final Set<String> SPECIAL = Set.of("mis", "mul", "und", "zxx");

    private static final Set<String> KNOWN = Stream.of(ULocale.getISOLanguages())
            .filter(code -> !SPECIAL.contains(code))
            .collect(Collectors.toUnmodifiableSet());

    private LanguageCodes() {}

    /** A country's code that was meant as a language's, such as {@code jp} for {@code ja}, is not. */
    public static boolean isValid(String code) {
        return FORM.matcher(code).matches() && KNOWN.contains(languageOf(code));
    }

    /** Reads a parameter, which may be spelt as {@code pt_br}. Throws a {@link Problem} if it names no language. */
    public static String parse(String parameter, String written) {
        String code = Locale.forLanguageTag(written.replace('_', '-')).toLanguageTag();
        if (code.length() != written.length() || !isValid(code)) {
            throw Problem.invalid(parameter, "must be " + RULE + ", not " + SpellingHints.quote(written) + ".");
        }
        return code;
    }

    /** The keys of an object that has something for each language. Any other key is noted as a fault. */
    public static List<String> keysOf(FieldReader owner, String key) {
        FieldReader object = owner.object(key);
        if (object.keys().size() > MOST) {
            owner.fault(key, "May have at most " + MOST + " languages.");
            return List.of();
        }
        return validKeysOf(object);
    }

    /** As {@link #keysOf}, for the object itself and with no limit. */
    public static List<String> validKeysOf(FieldReader object) {
        List<String> codes = new ArrayList<>();
        for (String code : object.keys()) {
            if (isValid(code)) {
                codes.add(code);
            } else {
                object.fault(SpellingHints.shorten(code), "The key must be " + RULE + ".");
            }
        }
        return codes;
    }

    /** {@code pt} for {@code pt-BR}. */
    public static String languageOf(String code) {
        return code.split("-", 2)[0].toLowerCase(Locale.ROOT);
    }

    /** Those whose texts a language inherits, and last itself: {@code pt} and {@code pt-BR}. None is in another script. */
    public static List<String> lineageOf(String code) {
        String language = languageOf(code);
        String script = scriptOf(code);
        return Stream.of(language, language + "-" + script, code)
                .filter(each -> scriptOf(each).equals(script))
                .distinct()
                .toList();
    }

    /** As its speakers write it: "Français". */
    public static String ownName(String code) {
        ULocale language = ULocale.forLanguageTag(code);
        return LocaleDisplayNames.getInstance(language, DisplayContext.CAPITALIZATION_FOR_UI_LIST_OR_MENU)
                .localeDisplayName(language);
    }

    public static String englishName(String code) {
        return ULocale.forLanguageTag(code).getDisplayName(ULocale.ENGLISH);
    }

    /** {@code Hant} for {@code zh-TW}. */
    static String scriptOf(String code) {
        return ULocale.addLikelySubtags(ULocale.forLanguageTag(code)).getScript();
    }
}
