package dev.gemfall.server.player.account;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A token for one device.
 *
 * @param recoveryCode only after registering or recovering, and never shown again
 * @param newAccount whether a provider has shown somebody whom no account had, so that one was registered for them
 */
public record SignedIn(
        String token,
        Account player,
        @Nullable String recoveryCode,

        @Schema(
                description =
                        "True if no account had this provider's identity, so a new player or the calling guest was registered with it")
        boolean newAccount) {
    SignedIn(String token, Account player, @Nullable String recoveryCode) {
        this(token, player, recoveryCode, false);
    }

    SignedIn asNewAccount() {
        return new SignedIn(token, player, recoveryCode, true);
    }

    @Override
    public String toString() {
        return "SignedIn as " + player.id();
    }
}
