/** How far each player has come: unlocks, stars and best scores. */
@NullMarked
package dev.gemfall.server.progress;

import org.jspecify.annotations.NullMarked;
