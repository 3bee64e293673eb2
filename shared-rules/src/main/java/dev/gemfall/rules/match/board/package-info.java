/** What lies in each cell. */
@NullMarked
package dev.gemfall.rules.match.board;

import org.jspecify.annotations.NullMarked;
