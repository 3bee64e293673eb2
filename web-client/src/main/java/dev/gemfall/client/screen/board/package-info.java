/** The screen of a game on the board, alone or together. */
@NullMarked
package dev.gemfall.client.screen.board;

import org.jspecify.annotations.NullMarked;
