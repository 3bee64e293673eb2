/** Uploaded pictures and sounds, and skins. */
@NullMarked
package dev.gemfall.client.admin.art;

import org.jspecify.annotations.NullMarked;
