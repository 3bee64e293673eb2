/** Machinery that knows nothing of the game. */
@NullMarked
package dev.gemfall.server.core;

import org.jspecify.annotations.NullMarked;
