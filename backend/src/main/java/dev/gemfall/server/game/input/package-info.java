/** Verifies a player's inputs by playing them, and settles what they spend and win. The package store logs them. */
@NullMarked
package dev.gemfall.server.game.input;

import org.jspecify.annotations.NullMarked;
