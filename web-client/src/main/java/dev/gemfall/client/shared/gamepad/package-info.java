/** Keys and gamepads, as the few commands that the game needs. */
@NullMarked
package dev.gemfall.client.shared.gamepad;

import org.jspecify.annotations.NullMarked;
