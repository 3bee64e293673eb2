/** Backups of the database in the data directory: daily, before an upgrade, and when an admin asks. */
@NullMarked
package dev.gemfall.server.core.backup;

import org.jspecify.annotations.NullMarked;
