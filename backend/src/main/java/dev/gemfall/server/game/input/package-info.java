/** Verifies a player's inputs by playing them, and commits them to the game's log. */
@NullMarked
package dev.gemfall.server.game.input;

import org.jspecify.annotations.NullMarked;
