/** The garden: what players build with their stars, and the chests that it gives. */
@NullMarked
package dev.gemfall.server.standing.garden;

import org.jspecify.annotations.NullMarked;
