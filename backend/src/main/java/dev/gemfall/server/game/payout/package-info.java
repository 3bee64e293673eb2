/** Pays coins for a win, and takes payment for boosters. */
@NullMarked
package dev.gemfall.server.game.payout;

import org.jspecify.annotations.NullMarked;
