/** Leaderboards: one for each level, one for each day's challenge, and one overall. */
@NullMarked
package dev.gemfall.server.standing.ranking;

import org.jspecify.annotations.NullMarked;
