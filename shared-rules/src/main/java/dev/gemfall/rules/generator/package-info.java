/** Makes board levels to order: draws a board, and has the greedy bot play it until it has the win rate asked for. */
@NullMarked
package dev.gemfall.rules.generator;

import org.jspecify.annotations.NullMarked;
