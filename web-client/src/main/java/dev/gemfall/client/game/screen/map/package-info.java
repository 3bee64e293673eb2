/** The map of levels, and the cards that lead from it into a game. */
@NullMarked
package dev.gemfall.client.game.screen.map;

import org.jspecify.annotations.NullMarked;
