/** Uploaded pictures and sounds: what may come in, where it is kept, and how it is served. */
@NullMarked
package dev.gemfall.server.content.asset;

import org.jspecify.annotations.NullMarked;
