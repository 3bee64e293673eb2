/** The only code that touches the browser: thin bindings with no logic of the game. */
@NullMarked
package dev.gemfall.client.shared.platform.browser;

import org.jspecify.annotations.NullMarked;
