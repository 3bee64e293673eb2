/** The screen of a game on the board, alone or together. */
@NullMarked
package dev.gemfall.client.game.screen.board;

import org.jspecify.annotations.NullMarked;
