/** The contract between the engine and the kinds of thing that can lie on a board. */
@NullMarked
package dev.gemfall.rules.match.kind;

import org.jspecify.annotations.NullMarked;
