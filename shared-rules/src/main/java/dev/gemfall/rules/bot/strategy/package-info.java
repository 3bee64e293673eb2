/** How the bots choose their moves, and play whole games. */
@NullMarked
package dev.gemfall.rules.bot.strategy;

import org.jspecify.annotations.NullMarked;
