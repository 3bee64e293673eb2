/** Resolves moves. It tests traits and calls hooks, names no obstacle or bonus, and allocates nothing while it plays. */
@NullMarked
package dev.gemfall.rules.match.engine;

import org.jspecify.annotations.NullMarked;
