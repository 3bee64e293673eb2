package dev.gemfall.rules.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a pool game needs beside its level, as plain trees in the formats of docs/designers/pool.md.
 *
 * @param config the game config; null for the defaults
 * @param sets the object sets that may fall
 */
public record Kit(@Nullable Object config, List<?> sets) {}
