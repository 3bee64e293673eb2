package dev.gemfall.server.content.language;

import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The places in a message that the client fills in: {0}, {1} and so on. */
final class Placeholders {
    /** The one whose number chooses a {@link PluralForm}. */
    static final String COUNT = "{0}";

    private static final Pattern ANY = Pattern.compile("\\{[^{}]{0,40}}");

    private Placeholders() {}

    /** With all else that stands in braces, since it was meant as one. The caller may change the set. */
    static Set<String> in(String text) {
        return ANY.matcher(text).results().map(MatchResult::group).collect(Collectors.toCollection(TreeSet::new));
    }

    static Optional<String> faultOf(String text, Set<String> needed, Set<String> allowed) {
        Set<String> present = in(text);
        return needed.stream()
                .filter(placeholder -> !present.contains(placeholder))
                .map(lost -> "Has lost the placeholder " + lost + ".")
                .findFirst()
                .or(() -> present.stream()
                        .filter(placeholder -> !allowed.contains(placeholder))
                        .map(extra -> "Has " + extra + ", which the game would not fill in.")
                        .findFirst());
    }
}
