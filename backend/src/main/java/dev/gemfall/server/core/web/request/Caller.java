package dev.gemfall.server.core.web.request;

import dev.gemfall.server.core.database.Secrets;
import java.util.UUID;

/** The signed-in player behind a request, and the token that they sent. */
public record Caller(UUID id, boolean admin, String token) {
    /** As it is stored. It stands for the device. */
    public String tokenHash() {
        return Secrets.sha256(token);
    }

    @Override
    public String toString() {
        return "Player " + id;
    }
}
