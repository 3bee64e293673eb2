/** The parts of the players' client that are scripts of their own, and what they have in common. */
@NullMarked
package dev.gemfall.client.game.parts;

import org.jspecify.annotations.NullMarked;
