package dev.gemfall.server.economy.shop;

/** What the published levels ask of an object set. An interface, because the levels depend on the shop. */
public interface TierRequirement {
    /** A set with fewer tiers can be played in no level. */
    int fewestTiers();
}
