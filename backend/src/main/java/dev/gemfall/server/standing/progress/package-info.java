/** How far each player has come: unlocks, stars and best scores. */
@NullMarked
package dev.gemfall.server.standing.progress;

import org.jspecify.annotations.NullMarked;
