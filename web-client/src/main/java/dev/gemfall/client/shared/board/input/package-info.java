/** Turns pointers, keys and gamepads into moves. */
@NullMarked
package dev.gemfall.client.shared.board.input;

import org.jspecify.annotations.NullMarked;
