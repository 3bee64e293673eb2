/** The panels that can lie over the map or over a game: settings, help, the shop and sharing. */
@NullMarked
package dev.gemfall.client.game.screen.panel;

import org.jspecify.annotations.NullMarked;
