/** Unpacks, starts and stops the PostgreSQL that the jar carries. */
@NullMarked
package dev.gemfall.server.core.database.postgres;

import org.jspecify.annotations.NullMarked;
