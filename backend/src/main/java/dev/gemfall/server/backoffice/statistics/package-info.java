/** How people fare on each level, beside how the bots do. */
@NullMarked
package dev.gemfall.server.backoffice.statistics;

import org.jspecify.annotations.NullMarked;
