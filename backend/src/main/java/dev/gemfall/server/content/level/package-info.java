/** The listed levels and their revisions. */
@NullMarked
package dev.gemfall.server.content.level;

import org.jspecify.annotations.NullMarked;
