/** Draws a board on its canvases. */
@NullMarked
package dev.gemfall.client.shared.board.painting;

import org.jspecify.annotations.NullMarked;
