/** Coins, lives and boosters, which change only through an append-only ledger. */
@NullMarked
package dev.gemfall.server.economy.wallet;

import org.jspecify.annotations.NullMarked;
