/** The screen of free play. */
@NullMarked
package dev.gemfall.client.screen.free;

import org.jspecify.annotations.NullMarked;
