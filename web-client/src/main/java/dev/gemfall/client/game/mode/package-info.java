/** What the client asks of a mode. The implementations are beside their screens. */
@NullMarked
package dev.gemfall.client.game.mode;

import org.jspecify.annotations.NullMarked;
