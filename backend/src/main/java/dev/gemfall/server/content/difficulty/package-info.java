/** Which of the board's levels are hard, as the greedy bot finds them. */
@NullMarked
package dev.gemfall.server.content.difficulty;

import org.jspecify.annotations.NullMarked;
