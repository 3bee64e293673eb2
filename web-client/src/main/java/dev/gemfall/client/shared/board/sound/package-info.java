/** What is heard of a board: sounds, and words for a screen reader. */
@NullMarked
package dev.gemfall.client.shared.board.sound;

import org.jspecify.annotations.NullMarked;
