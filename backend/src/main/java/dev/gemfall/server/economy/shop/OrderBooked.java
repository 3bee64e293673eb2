package dev.gemfall.server.economy.shop;

import java.util.UUID;

/** Published inside the transaction that stores a player's order, or its refund. */
public record OrderBooked(UUID player) {}
