/** A pool level's form, with what the level will drop and a game to try it in. */
@NullMarked
package dev.gemfall.client.admin.pooleditor;

import org.jspecify.annotations.NullMarked;
