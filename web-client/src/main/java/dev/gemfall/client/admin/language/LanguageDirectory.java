package dev.gemfall.client.admin.language;

import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds a language's code by its name, in English or in the language itself. */
final class LanguageDirectory {
    static final List<String> COMMON =
            List.of("fr", "es", "it", "pt-BR", "nl", "pl", "tr", "ru", "uk", "ja", "ko", "zh-Hans");

    private static final List<String> VARIANTS =
            List.of("pt-BR", "pt-PT", "es-419", "fr-CA", "en-GB", "de-AT", "de-CH", "zh-Hans", "zh-Hant", "fil");
    private static final String ENGLISH = "en";
    private static final int LONGEST_LANGUAGE_CODE = 3;

    private final BinaryOperator<String> names;
    private final List<String> codes = new ArrayList<>(VARIANTS);

    /** {@code names} gives the name of its first language in its second, or an empty one if it knows none. */
    LanguageDirectory(BinaryOperator<String> names) {
        this.names = names;
        for (char first = 'a'; first <= 'z'; first++) {
            for (char second = 'a'; second <= 'z'; second++) {
                codes.add(String.valueOf(new char[] {first, second}));
            }
        }
        codes.removeIf(code -> englishName(code).isEmpty());
    }

    String englishName(String code) {
        return names.apply(code, ENGLISH);
    }

    List<String> englishNames() {
        return codes.stream().map(this::englishName).sorted().toList();
    }

    /** What has the form of a code is taken for one, which the server then judges. Null if it is no name either. */
    @Nullable
    String codeOf(String typed) {
        String named = Lists.first(
                codes,
                code -> typed.equalsIgnoreCase(englishName(code)) || typed.equalsIgnoreCase(names.apply(code, code)));
        if (named != null && !typed.isEmpty()) {
            return named;
        }
        String code = typed.replace('_', '-');
        int language = code.contains("-") ? code.indexOf('-') : code.length();
        boolean plain = code.chars().allMatch(letter -> letter == '-' || Character.isLetterOrDigit(letter));
        return plain && language > 1 && language <= LONGEST_LANGUAGE_CODE ? code : null;
    }
}
