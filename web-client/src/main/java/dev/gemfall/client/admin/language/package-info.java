/** The game's languages, and their translation by file or a text at a time. */
@NullMarked
package dev.gemfall.client.admin.language;

import org.jspecify.annotations.NullMarked;
