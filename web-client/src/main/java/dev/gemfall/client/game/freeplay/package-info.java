/** Free play: a practice game on a plain board, which lives in the browser alone. */
@NullMarked
package dev.gemfall.client.game.freeplay;

import org.jspecify.annotations.NullMarked;
