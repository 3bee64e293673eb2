package dev.gemfall.client.game.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of any of the API's lists. */
public record ListPage<T>(List<T> items, @Nullable String next) {}
