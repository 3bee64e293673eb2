/** The pool on a canvas. It runs the rules itself, and knows no server. */
@NullMarked
package dev.gemfall.client.shared.pool;

import org.jspecify.annotations.NullMarked;
