/** The server's backups of its database. */
@NullMarked
package dev.gemfall.client.admin.backup;

import org.jspecify.annotations.NullMarked;
