package dev.gemfall.client.shared.util;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What streams would do, which would add their whole library to the players' script.  */
public final class Lists {
    private Lists() {}

    public static <T, U> List<U> map(List<T> items, Function<T, U> mapper) {
        List<U> mapped = new ArrayList<>();
        for (T item : items) {
            mapped.add(mapper.apply(item));
        }
        return mapped;
    }

    public static <T> List<T> filter(List<T> items, Predicate<T> wanted) {
        List<T> kept = new ArrayList<>(items);
        kept.removeIf(item -> !wanted.test(item));
        return kept;
    }

    /** Null if there is none. */
    public static <T> @Nullable T first(Iterable<T> items, Predicate<T> wanted) {
        for (T item : items) {
            if (wanted.test(item)) {
                return item;
            }
        }
        return null;
    }

    public static <T> boolean any(Iterable<T> items, Predicate<T> wanted) {
        return first(items, wanted) != null;
    }
}
