package dev.gemfall.client.shared.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of any of the API's lists. */
public record ListPage<T>(List<T> items, @Nullable String next) {
    /** The most items that the server puts on a page. */
    public static final int LARGEST = 200;
}
