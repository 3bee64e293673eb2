/** The screen of free play. */
@NullMarked
package dev.gemfall.client.game.screen.freeplay;

import org.jspecify.annotations.NullMarked;
