/** Who is behind a request, be it a player or a key of the staff, and which routes they may call. */
@NullMarked
package dev.gemfall.server.player.access;

import org.jspecify.annotations.NullMarked;
