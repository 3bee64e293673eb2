package dev.gemfall.server.player.account;

import java.util.UUID;

/** Published inside the transaction of a ban. */
public record PlayerBanned(UUID player) {}
