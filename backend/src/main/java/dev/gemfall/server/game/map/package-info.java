/** The map: the part of a mode's levels that is near a player, and where that player stands. */
@NullMarked
package dev.gemfall.server.game.map;

import org.jspecify.annotations.NullMarked;
