/** Which language a request wants, and names that exist in several. */
@NullMarked
package dev.gemfall.server.core.language;

import org.jspecify.annotations.NullMarked;
