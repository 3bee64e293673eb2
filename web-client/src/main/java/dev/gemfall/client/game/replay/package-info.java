/** Plays a stored or live game back: where it stands, and how fast it goes on. It draws nothing and knows no server. */
@NullMarked
package dev.gemfall.client.game.replay;

import org.jspecify.annotations.NullMarked;
