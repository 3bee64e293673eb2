/** The match-3 board. */
@NullMarked
package dev.gemfall.rules.match;

import org.jspecify.annotations.NullMarked;
