/** The match level format: reading and checking a document, and printing a board in the same words. */
@NullMarked
package dev.gemfall.rules.match.level;

import org.jspecify.annotations.NullMarked;
