package dev.gemfall.server.account;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
class Player {
    @Id
    @GeneratedValue
    private UUID id;

    private String name;
    private @Nullable String username;
    private @Nullable String passwordHash;
    private boolean admin;
    private Instant createdAt;

    /** For JPA. */
    protected Player() {}

    @SuppressWarnings("NullAway.Init") // JPA sets the id.
    private Player(String name, Instant createdAt) {
        this.name = name;
        this.createdAt = createdAt;
    }

    static Player guest(String name, Instant now) {
        return new Player(name, now);
    }

    static Player admin(String username, String passwordHash, Instant now) {
        Player player = new Player(username, now);
        player.username = username;
        player.passwordHash = passwordHash;
        player.admin = true;
        return player;
    }

    UUID id() {
        return id;
    }

    @Nullable
    String passwordHash() {
        return passwordHash;
    }

    void changePassword(String newHash) {
        passwordHash = newHash;
    }

    Account account() {
        return new Account(id, name, username == null, admin, createdAt);
    }
}
