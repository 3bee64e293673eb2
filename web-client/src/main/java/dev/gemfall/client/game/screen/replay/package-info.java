/** The screen of a replay, or of a game that is watched live. */
@NullMarked
package dev.gemfall.client.game.screen.replay;

import org.jspecify.annotations.NullMarked;
