/** Rate limits, and the refusal of work beyond what the server can do. */
@NullMarked
package dev.gemfall.server.core.web.limit;

import org.jspecify.annotations.NullMarked;
