package dev.gemfall.server.core.web.request;

import dev.gemfall.server.core.web.problem.Problem;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/**
 * Part of a list.
 *
 * @param next the URL of the next page, or null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {
    public static final String USUAL_SIZE = "100";
    private static final int LARGEST_SIZE = 200;

    /**
     * Answers the current request with a page.
     *
     * @param fetch gives at most that many items, from just after the request's cursor
     * @param cursor gives the {@code after} parameter that continues behind an item
     */
    public static <T> Page<T> of(int limit, IntFunction<List<T>> fetch, Function<T, Object> cursor) {
        checkLimit(limit);
        List<T> items = fetch.apply(limit + 1);
        if (items.size() <= limit) {
            return new Page<>(items, null);
        }
        String next = ServletUriComponentsBuilder.fromCurrentRequest()
                .replaceQueryParam("after", cursor.apply(items.get(limit - 1)))
                .build()
                .toUriString();
        return new Page<>(items.subList(0, limit), next);
    }

    /** A page of a short list that is at hand, from behind the item whose cursor is {@code after}, or else from its start. */
    public static <T> Page<T> ofAll(List<T> all, String after, int limit, Function<T, Object> cursor) {
        int shown =
                all.stream().map(item -> cursor.apply(item).toString()).toList().indexOf(after) + 1;
        return of(limit, count -> all.stream().skip(shown).limit(count).toList(), cursor);
    }

    /** Throws a {@link Problem} unless a page may have so many items. */
    public static void checkLimit(int limit) {
        if (limit < 1 || limit > LARGEST_SIZE) {
            throw Problem.invalid("limit", "must be from 1 to " + LARGEST_SIZE + ".");
        }
    }
}
