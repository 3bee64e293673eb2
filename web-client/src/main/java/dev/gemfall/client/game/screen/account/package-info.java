/** The panels about a player: their account, past games, ranks and daily reward. */
@NullMarked
package dev.gemfall.client.game.screen.account;

import org.jspecify.annotations.NullMarked;
