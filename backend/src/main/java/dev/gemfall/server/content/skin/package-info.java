/** Skins as zips to edit, and the manifest in force: the assets over the active skin over the built-in one. */
@NullMarked
package dev.gemfall.server.content.skin;

import org.jspecify.annotations.NullMarked;
