package dev.gemfall.server.web;

import java.util.UUID;

/** The signed-in player behind a request. */
public record Caller(UUID id, boolean admin) {}
