/** The merge pool: objects drop on a timer, and twins that are thrown together become one of the next tier. */
@NullMarked
package dev.gemfall.rules.pool;

import org.jspecify.annotations.NullMarked;
