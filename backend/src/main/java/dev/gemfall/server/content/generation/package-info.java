/** Levels made to order by the rules' generator, in the ratings' queue. */
@NullMarked
package dev.gemfall.server.content.generation;

import org.jspecify.annotations.NullMarked;
