/** Co-op: several players on one board. */
@NullMarked
package dev.gemfall.server.game.room;

import org.jspecify.annotations.NullMarked;
