/** Views across all other areas: for support, for statistics, and a player's own profile. */
@NullMarked
package dev.gemfall.server.backoffice;

import org.jspecify.annotations.NullMarked;
