/** The view of a match board. It has no static state and knows no server, so any screen or page can hold one. */
@NullMarked
package dev.gemfall.client.shared.board;

import org.jspecify.annotations.NullMarked;
