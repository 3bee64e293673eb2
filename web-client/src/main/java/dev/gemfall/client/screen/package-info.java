/** The screens and panels around the board, in real HTML, and the routes that lead to them. */
@NullMarked
package dev.gemfall.client.screen;

import org.jspecify.annotations.NullMarked;
