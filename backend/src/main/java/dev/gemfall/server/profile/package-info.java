/** One view of a player, gathered from the other features. */
@NullMarked
package dev.gemfall.server.profile;

import org.jspecify.annotations.NullMarked;
