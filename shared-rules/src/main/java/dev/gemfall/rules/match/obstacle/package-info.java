/** Obstacles and collectables, a file each. */
@NullMarked
package dev.gemfall.rules.match.obstacle;

import org.jspecify.annotations.NullMarked;
