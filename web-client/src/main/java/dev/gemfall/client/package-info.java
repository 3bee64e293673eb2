/** The browser client: four programs (game, admin, embed, rulesmodule), and what they share. */
@NullMarked
package dev.gemfall.client;

import org.jspecify.annotations.NullMarked;
