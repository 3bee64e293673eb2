/** A game from its start to its payout. */
@NullMarked
package dev.gemfall.server.game;

import org.jspecify.annotations.NullMarked;
