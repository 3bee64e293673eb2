/** Where an admin finds scores that look too good, and takes scores or players off the leaderboards. */
@NullMarked
package dev.gemfall.server.backoffice.fairplay;

import org.jspecify.annotations.NullMarked;
