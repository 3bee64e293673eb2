/** How far each player has come, and how they compare. */
@NullMarked
package dev.gemfall.server.standing;

import org.jspecify.annotations.NullMarked;
