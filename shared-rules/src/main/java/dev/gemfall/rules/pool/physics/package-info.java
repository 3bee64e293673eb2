/** Spheres in a walled basin. Only + − × ÷ and square roots of doubles are used, so every runtime agrees to the bit. */
@NullMarked
package dev.gemfall.rules.pool.physics;

import org.jspecify.annotations.NullMarked;
