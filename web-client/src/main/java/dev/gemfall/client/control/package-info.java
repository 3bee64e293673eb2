/** Keys and gamepads, as the few commands that the game needs. */
@NullMarked
package dev.gemfall.client.control;

import org.jspecify.annotations.NullMarked;
