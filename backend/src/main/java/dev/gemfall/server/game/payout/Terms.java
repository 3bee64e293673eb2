package dev.gemfall.server.game.payout;

import org.jspecify.annotations.Nullable;

/**
 * What a win of an open game pays, and what help in it costs.
 *
 * @param paidBefore the player's best payout on this level, which is not paid again
 * @param most what is left of today's cap in endless play, and 0 for a repeated challenge
 * @param extraPrice for a player who has no {@code extra} in stock
 * @param unaided whether boosters and hints are refused
 */
public record Terms(int paidBefore, @Nullable Integer most, int extraPrice, boolean unaided) {}
