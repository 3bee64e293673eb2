/** The tables of games: their rows, logged inputs, seats and links, and a cache of games in play. */
@NullMarked
package dev.gemfall.server.game.store;

import org.jspecify.annotations.NullMarked;
