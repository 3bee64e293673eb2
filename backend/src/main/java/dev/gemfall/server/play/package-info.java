/** Games: starting them, verifying their inputs with the rules, and paying for wins. */
@NullMarked
package dev.gemfall.server.play;

import org.jspecify.annotations.NullMarked;
