/** What a lesson shows, and where on a board it points. */
@NullMarked
package dev.gemfall.client.shared.board.lesson;

import org.jspecify.annotations.NullMarked;
