/** The browser client. */
@NullMarked
package dev.gemfall.client;

import org.jspecify.annotations.NullMarked;
