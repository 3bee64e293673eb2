/** The panels about a player: their account, past games, ranks and daily reward. */
@NullMarked
package dev.gemfall.client.screen.account;

import org.jspecify.annotations.NullMarked;
