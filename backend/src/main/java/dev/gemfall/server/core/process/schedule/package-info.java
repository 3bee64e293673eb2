/** Runs recurring work in the background. */
@NullMarked
package dev.gemfall.server.core.process.schedule;

import org.jspecify.annotations.NullMarked;
