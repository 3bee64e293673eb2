/** Announces that a game has finished, and has progress, ranks and metrics follow. */
@NullMarked
package dev.gemfall.server.game.result;

import org.jspecify.annotations.NullMarked;
