/** Stretches of time in which something is in force. */
@NullMarked
package dev.gemfall.server.core.time;

import org.jspecify.annotations.NullMarked;
