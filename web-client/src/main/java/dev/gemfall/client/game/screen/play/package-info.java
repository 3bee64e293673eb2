/** What the screens of both games share: pausing, the idle hint and the result. */
@NullMarked
package dev.gemfall.client.game.screen.play;

import org.jspecify.annotations.NullMarked;
