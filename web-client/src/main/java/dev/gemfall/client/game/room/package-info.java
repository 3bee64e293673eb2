/** Co-op: a board whose moves the server orders, and the other players' hands on it. */
@NullMarked
package dev.gemfall.client.game.room;

import org.jspecify.annotations.NullMarked;
