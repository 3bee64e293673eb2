package dev.gemfall.server.core.language;

import java.util.Comparator;
import java.util.List;
import java.util.Locale.LanguageRange;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The languages that a reader wants, best first. */
public record LanguageChoice(List<String> wanted) {
    /** Of a header's. Each is compared with the languages of every name in an answer. */
    private static final int MOST_WISHES = 10;

    /** A language that the reader has chosen, then those of the header {@code Accept-Language}, then English. */
    public static LanguageChoice of(@Nullable String chosen, @Nullable String acceptLanguage) {
        return new LanguageChoice(
                Stream.of(Stream.ofNullable(chosen), accepted(acceptLanguage), Stream.of(LanguageCodes.ENGLISH))
                        .flatMap(Function.identity())
                        .toList());
    }

    public boolean prefersEnglish() {
        return LanguageCodes.languageOf(wanted.get(0)).equals(LanguageCodes.ENGLISH);
    }

    /** The first that is wanted, also in another variant, or else the first of all. Empty only if none is offered. */
    public Optional<String> among(SortedSet<String> offered) {
        for (String wish : wanted) {
            Optional<String> nearest = nearest(wish, offered);
            if (nearest.isPresent()) {
                return nearest;
            }
        }
        return offered.stream().findFirst();
    }

    /** The very one, else one in the same script, else any of the same language. */
    private static Optional<String> nearest(String wish, SortedSet<String> offered) {
        String language = LanguageCodes.languageOf(wish);
        return offered.stream()
                .filter(code -> LanguageCodes.languageOf(code).equals(language))
                .min(Comparator.comparing((String code) -> !code.equalsIgnoreCase(wish))
                        .thenComparing(code -> !LanguageCodes.scriptOf(code).equals(LanguageCodes.scriptOf(wish)))
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** A reader cannot correct their browser's header, so a malformed one counts as none. */
    private static Stream<String> accepted(@Nullable String header) {
        try {
            List<LanguageRange> ranges = header == null ? List.of() : LanguageRange.parse(header);
            return ranges.stream()
                    .filter(range -> range.getWeight() > 0)
                    .map(LanguageRange::getRange)
                    .limit(MOST_WISHES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Stream.empty();
        }
    }
}
