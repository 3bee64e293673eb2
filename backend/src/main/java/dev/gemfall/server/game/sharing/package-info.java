/** Lets others watch a game, live or as a replay. */
@NullMarked
package dev.gemfall.server.game.sharing;

import org.jspecify.annotations.NullMarked;
