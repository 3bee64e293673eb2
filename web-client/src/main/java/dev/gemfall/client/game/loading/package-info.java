/** Starts the app, and loads for each route its screen. The screens, in real HTML, have a package each. */
@NullMarked
package dev.gemfall.client.game.loading;

import org.jspecify.annotations.NullMarked;
