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

    /** Throws a {@link Problem} unless a page may have so many items. */
    public static void checkLimit(int limit) {
        if (limit < 1 || limit > LARGEST_SIZE) {
            throw Problem.invalid("limit", "must be from 1 to " + LARGEST_SIZE + ".");
        }
    }
}
