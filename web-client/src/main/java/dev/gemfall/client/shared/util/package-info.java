/** Helpers for lists and callbacks, which know nothing of the game. */
@NullMarked
package dev.gemfall.client.shared.util;

import org.jspecify.annotations.NullMarked;
