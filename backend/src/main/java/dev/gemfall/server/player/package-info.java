/** Who the players are. */
@NullMarked
package dev.gemfall.server.player;

import org.jspecify.annotations.NullMarked;
