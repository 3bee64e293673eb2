package dev.gemfall.server.core.web.request;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.Collection;
import java.util.List;

/** Refuses the keys of a request that its route has no place for, each with the nearest that it has. */
final class UnknownKeyCheck {
    private static final int MOST_FAULTS = 20;

    private UnknownKeyCheck() {}

    static void check(Collection<String> keys, List<String> known) {
        List<Fault> faults = keys.stream()
                .filter(key -> !known.contains(key))
                .limit(MOST_FAULTS)
                .map(key -> new Fault(
                        SpellingHints.shorten(key), "is unknown to this route." + SpellingHints.suggestion(key, known)))
                .toList();
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }
}
