/** The screen of a game in the pool. */
@NullMarked
package dev.gemfall.client.screen.pool;

import org.jspecify.annotations.NullMarked;
