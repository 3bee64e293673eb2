/** Cells, and how the cells of a level connect. Nothing here knows what lies in them. */
@NullMarked
package dev.gemfall.rules.match.grid;

import org.jspecify.annotations.NullMarked;
