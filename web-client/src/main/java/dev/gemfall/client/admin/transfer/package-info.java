/** Importing files, and the export of all content. */
@NullMarked
package dev.gemfall.client.admin.transfer;

import org.jspecify.annotations.NullMarked;
