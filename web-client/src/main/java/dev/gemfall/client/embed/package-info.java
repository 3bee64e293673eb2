/** The {@code <match-board>} element: a practice game in somebody else's page, with no server. */
@NullMarked
package dev.gemfall.client.embed;

import org.jspecify.annotations.NullMarked;
