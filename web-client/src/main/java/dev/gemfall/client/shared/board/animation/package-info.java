/** Turns the events of a move into timed movement of sprites. */
@NullMarked
package dev.gemfall.client.shared.board.animation;

import org.jspecify.annotations.NullMarked;
