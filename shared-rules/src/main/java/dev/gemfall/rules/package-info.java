/** The rules of Gemfall: pure functions from a level, a seed and inputs to a state and events. */
@NullMarked
package dev.gemfall.rules;

import org.jspecify.annotations.NullMarked;
