/** A game as the API shows it. */
@NullMarked
package dev.gemfall.server.game.view;

import org.jspecify.annotations.NullMarked;
