/** Small parts that several screens have. */
@NullMarked
package dev.gemfall.client.game.widget;

import org.jspecify.annotations.NullMarked;
