/** The one list of the kinds of game. */
@NullMarked
package dev.gemfall.rules.mode;

import org.jspecify.annotations.NullMarked;
