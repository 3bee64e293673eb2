/** What happened on a board, as values that a view animates and the API sends. */
@NullMarked
package dev.gemfall.rules.match.event;

import org.jspecify.annotations.NullMarked;
