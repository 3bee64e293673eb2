/** How far each player has come: wins, stars and best scores, and the lessons yet to come. */
@NullMarked
package dev.gemfall.server.standing.progress;

import org.jspecify.annotations.NullMarked;
