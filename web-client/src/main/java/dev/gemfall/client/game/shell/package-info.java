/** What every screen shares: the routes, the connection and its troubles, and the ways into a game. */
@NullMarked
package dev.gemfall.client.game.shell;

import org.jspecify.annotations.NullMarked;
