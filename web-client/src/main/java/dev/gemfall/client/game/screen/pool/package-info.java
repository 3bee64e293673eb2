/** The screen of a game in the pool. */
@NullMarked
package dev.gemfall.client.game.screen.pool;

import org.jspecify.annotations.NullMarked;
