/** What every screen shares: the routes, the connection and its troubles, and the ways into a game. */
@NullMarked
package dev.gemfall.client.screen.shell;

import org.jspecify.annotations.NullMarked;
