/** Error codes, and the answers that carry them. */
@NullMarked
package dev.gemfall.server.core.web.problem;

import org.jspecify.annotations.NullMarked;
