package dev.gemfall.server.economy.wallet;

import java.util.Set;
import java.util.UUID;

/**
 * Published under the player's lock, before more of these assets is taken back than they have. A listener that holds
 * some which the player could still get back returns them now.
 */
public record AssetsRecalled(UUID player, Set<String> assets) {}
