package dev.gemfall.server.web;

import java.util.UUID;

/** The signed-in player behind a request, and the token that they sent. */
public record Caller(UUID id, boolean admin, String token) {
    @Override
    public String toString() {
        return "Player " + id;
    }
}
