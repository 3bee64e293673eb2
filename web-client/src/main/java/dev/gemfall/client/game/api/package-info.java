/** The players' way to the REST API. */
@NullMarked
package dev.gemfall.client.game.api;

import org.jspecify.annotations.NullMarked;
