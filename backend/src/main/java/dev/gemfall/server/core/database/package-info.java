/** Where the server keeps things: its data directory, and the PostgreSQL that it runs when it is given none. */
@NullMarked
package dev.gemfall.server.core.database;

import org.jspecify.annotations.NullMarked;
