/** Plain trees of maps, lists, text, numbers and booleans: the form in which JSON reaches and leaves the rules. */
@NullMarked
package dev.gemfall.rules.tree;

import org.jspecify.annotations.NullMarked;
