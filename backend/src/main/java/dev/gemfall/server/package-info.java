/** The Gemfall server. Each package below is one feature. */
@NullMarked
package dev.gemfall.server;

import org.jspecify.annotations.NullMarked;
