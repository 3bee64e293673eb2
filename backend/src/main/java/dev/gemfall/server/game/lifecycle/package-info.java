/** Starts, shows and abandons the games of one player. */
@NullMarked
package dev.gemfall.server.game.lifecycle;

import org.jspecify.annotations.NullMarked;
