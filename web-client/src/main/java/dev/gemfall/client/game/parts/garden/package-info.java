/** The part with the garden, the ways into it, and the choice of a face. */
@NullMarked
package dev.gemfall.client.game.parts.garden;

import org.jspecify.annotations.NullMarked;
