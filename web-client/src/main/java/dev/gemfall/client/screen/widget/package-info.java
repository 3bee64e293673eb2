/** Small parts that several screens have. */
@NullMarked
package dev.gemfall.client.screen.widget;

import org.jspecify.annotations.NullMarked;
