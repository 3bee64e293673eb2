/** The levels of both games: their order, and all that surrounds a level's form, from drafts to ratings. */
@NullMarked
package dev.gemfall.client.admin.level;

import org.jspecify.annotations.NullMarked;
