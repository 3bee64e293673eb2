/** Chooses what a new game is played on: a level of the list, endless play or the daily challenge. */
@NullMarked
package dev.gemfall.server.game.setup;

import org.jspecify.annotations.NullMarked;
