/** The part with the panels about a player: their account and its forms, their wallet's history, past games and ranks. */
@NullMarked
package dev.gemfall.client.game.parts.account;

import org.jspecify.annotations.NullMarked;
