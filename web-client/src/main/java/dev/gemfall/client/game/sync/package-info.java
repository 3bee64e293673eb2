/** Gets inputs to the server and other players' inputs from it, and keeps games for playing offline. */
@NullMarked
package dev.gemfall.client.game.sync;

import org.jspecify.annotations.NullMarked;
