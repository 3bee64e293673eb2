package dev.gemfall.server.wallet;

import java.util.Map;

/** What a player has. */
public record Holdings(long coins, long lives, Map<String, Long> boosters) {}
