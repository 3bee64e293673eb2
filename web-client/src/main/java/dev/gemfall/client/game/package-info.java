/** The program that players load. */
@NullMarked
package dev.gemfall.client.game;

import org.jspecify.annotations.NullMarked;
