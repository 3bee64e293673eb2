/** The WebSocket: it takes the same inputs as the REST route, and sends shared games to those who follow them. */
@NullMarked
package dev.gemfall.server.game.websocket;

import org.jspecify.annotations.NullMarked;
