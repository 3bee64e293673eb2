/** Messages with contents, each claimed once: players' prizes, and admins' gifts and news. */
@NullMarked
package dev.gemfall.server.economy.inbox;

import org.jspecify.annotations.NullMarked;
