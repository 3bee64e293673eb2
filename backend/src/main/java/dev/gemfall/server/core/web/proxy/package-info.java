/** Running behind a reverse proxy. */
@NullMarked
package dev.gemfall.server.core.web.proxy;

import org.jspecify.annotations.NullMarked;
