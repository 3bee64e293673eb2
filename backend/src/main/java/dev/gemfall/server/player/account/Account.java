package dev.gemfall.server.player.account;

import java.time.Instant;
import java.util.UUID;

/** Who a player is. */
public record Account(UUID id, String name, boolean guest, boolean admin, Instant createdAt, int face) {}
