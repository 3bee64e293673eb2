/** The pool's three documents, read and checked: the game config, a level and an object set. */
@NullMarked
package dev.gemfall.rules.pool.level;

import org.jspecify.annotations.NullMarked;
