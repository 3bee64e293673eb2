/** The WebSocket, which takes the same inputs as the REST route and answers with the same codes. */
@NullMarked
package dev.gemfall.server.live;

import org.jspecify.annotations.NullMarked;
