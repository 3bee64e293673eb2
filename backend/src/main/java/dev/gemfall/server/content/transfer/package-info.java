/** Levels, settings and art as one whole: changing settings so that all still fits, imports, the export and the starter content. */
@NullMarked
package dev.gemfall.server.content.transfer;

import org.jspecify.annotations.NullMarked;
