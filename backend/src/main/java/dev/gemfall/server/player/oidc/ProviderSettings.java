package dev.gemfall.server.player.oidc;

import dev.gemfall.server.core.process.StartupFailure;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * What the operator has written under {@code gemfall.oidc.providers.ID}. A text that is not set is empty.
 *
 * @param appClientIds the apps' own client ids, where they differ from the web's
 * @param keyFile with {@code keyId} and {@code teamId}, what Apple gives in place of a client secret
 * @param forcesLogin whether it heeds a request for a new login; null for what is known of it
 * @param timeout for each call to the provider, to the end of its answer
 */
record ProviderSettings(
        @DefaultValue("") String name,
        @DefaultValue("") String issuer,
        @DefaultValue("") String clientId,
        @DefaultValue("") String clientSecret,
        @DefaultValue List<String> appClientIds,
        @DefaultValue("") String keyFile,
        @DefaultValue("") String keyId,
        @DefaultValue("") String teamId,
        @Nullable Boolean forcesLogin,
        @DefaultValue("5s") Duration timeout) {
    static final String PREFIX = "gemfall.oidc.providers";
    static final String REMEDY = "Correct the setting. docs/operators/sign-in.md has examples.";

    private static final int LONGEST_NAME = 40;
    private static final Duration SHORTEST_TIMEOUT = Duration.ofMillis(100);
    private static final Duration LONGEST_TIMEOUT = Duration.ofSeconds(30);

    /** Throws a {@link StartupFailure} for the first setting that is wrong. */
    void check(String id) {
        if (!id.matches("[a-z0-9-]{1,30}")) {
            throw new StartupFailure(
                    "The id in " + PREFIX + "." + id + " must have 1 to 30 small letters, digits and hyphens.", REMEDY);
        }
        require(
                !name.isBlank() && name.length() <= LONGEST_NAME,
                id,
                "name",
                "must have 1 to " + LONGEST_NAME + " characters");
        require(
                ProviderAddresses.isIssuer(issuer),
                id,
                "issuer",
                "must be an https address with no query, such as https://accounts.google.com. Plain http is for loopback only");
        require(!clientId.isBlank(), id, "client-id", "is missing");
        require(appClientIds.stream().noneMatch(String::isBlank), id, "app-client-ids", "has an empty id");
        require(
                clientSecret.isBlank() != keyFile.isBlank(),
                id,
                "client-secret",
                "must be set, or else key-file, but not both");
        require(keyId.isBlank() == keyFile.isBlank(), id, "key-id", "and key-file must be set together");
        require(teamId.isBlank() == keyFile.isBlank(), id, "team-id", "and key-file must be set together");
        require(
                timeout.compareTo(SHORTEST_TIMEOUT) >= 0 && timeout.compareTo(LONGEST_TIMEOUT) <= 0,
                id,
                "timeout",
                "must be from 100ms to 30s");
    }

    static StartupFailure wrong(String id, String key, String fault) {
        return new StartupFailure(PREFIX + "." + id + "." + key + " " + fault + ".", REMEDY);
    }

    private static void require(boolean holds, String id, String key, String fault) {
        if (!holds) {
            throw wrong(id, key, fault);
        }
    }

    @Override
    public String toString() {
        return "ProviderSettings";
    }
}
