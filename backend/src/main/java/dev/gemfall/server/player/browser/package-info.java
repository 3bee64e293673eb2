/** What keeps other sites from a browser's session: cookies, origins, frames and the content policy. */
@NullMarked
package dev.gemfall.server.player.browser;

import org.jspecify.annotations.NullMarked;
