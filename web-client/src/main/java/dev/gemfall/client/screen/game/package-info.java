/** What the screens of both games share: pausing, the idle hint and the result. */
@NullMarked
package dev.gemfall.client.screen.game;

import org.jspecify.annotations.NullMarked;
