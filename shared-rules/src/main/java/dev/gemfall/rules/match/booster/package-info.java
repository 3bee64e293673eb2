/** The boosters that a player brings to a board. */
@NullMarked
package dev.gemfall.rules.match.booster;

import org.jspecify.annotations.NullMarked;
