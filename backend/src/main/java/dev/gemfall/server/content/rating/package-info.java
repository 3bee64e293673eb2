/** How hard a level is for the bots: the queue in which they play, and the ratings that come of it. */
@NullMarked
package dev.gemfall.server.content.rating;

import org.jspecify.annotations.NullMarked;
