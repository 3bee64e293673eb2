/** Talking to the server. */
@NullMarked
package dev.gemfall.client.api;

import org.jspecify.annotations.NullMarked;
