/**
 * The Gemfall server, in seven areas. Each may use only those after it: backoffice, game, standing, content, player,
 * economy, core.
 */
@NullMarked
package dev.gemfall.server;

import org.jspecify.annotations.NullMarked;
