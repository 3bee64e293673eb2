/** The map of levels, and the cards that lead from it into a game. */
@NullMarked
package dev.gemfall.client.screen.map;

import org.jspecify.annotations.NullMarked;
