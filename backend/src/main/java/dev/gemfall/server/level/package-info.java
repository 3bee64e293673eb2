/** The listed levels and their revisions. */
@NullMarked
package dev.gemfall.server.level;

import org.jspecify.annotations.NullMarked;
