/** Importing files, and the export of all content. */
@NullMarked
package dev.gemfall.client.admin.page.transfer;

import org.jspecify.annotations.NullMarked;
