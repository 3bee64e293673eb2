package dev.gemfall.server.player.account;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Who somebody has proved to be, by a passkey or to an OpenID provider.
 *
 * @param provider from {@link #passkeysOf}, or the provider's issuer
 * @param subject unique for that provider, and never changed
 * @param label by which the player tells it from their other ways to sign in
 * @param loggedInAt when the person last gave a password, a fingerprint or the like; null if the provider does not say
 */
public record Identity(
        String provider,
        String subject,
        String label,
        @Nullable Instant loggedInAt) {
    private static final String PASSKEY = "passkey:";

    /** A passkey works on one host alone, so each host counts as a provider of its own. */
    public static String passkeysOf(String host) {
        return PASSKEY + host;
    }

    public static boolean isPasskey(String provider) {
        return provider.startsWith(PASSKEY);
    }
}
