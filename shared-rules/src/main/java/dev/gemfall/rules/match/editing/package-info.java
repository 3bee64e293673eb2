/** Changes match levels step by step, valid or not, for the editor and for anything else that makes levels. */
@NullMarked
package dev.gemfall.rules.match.editing;

import org.jspecify.annotations.NullMarked;
