/** One view of a player, gathered from the other features. */
@NullMarked
package dev.gemfall.server.backoffice.profile;

import org.jspecify.annotations.NullMarked;
