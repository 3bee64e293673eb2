/** What admins make: levels, pictures, sounds and skins, and the files that carry them. */
@NullMarked
package dev.gemfall.server.content;

import org.jspecify.annotations.NullMarked;
