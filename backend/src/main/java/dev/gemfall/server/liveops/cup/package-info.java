/** Cups: their groups, points, places and prizes. */
@NullMarked
package dev.gemfall.server.liveops.cup;

import org.jspecify.annotations.NullMarked;
