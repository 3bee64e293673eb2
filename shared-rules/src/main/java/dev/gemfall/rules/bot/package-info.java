/** Hints, and ratings of a level's difficulty, for any mode. */
@NullMarked
package dev.gemfall.rules.bot;

import org.jspecify.annotations.NullMarked;
