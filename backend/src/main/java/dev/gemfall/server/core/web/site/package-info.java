/** Serves the client's pages and files. */
@NullMarked
package dev.gemfall.server.core.web.site;

import org.jspecify.annotations.NullMarked;
