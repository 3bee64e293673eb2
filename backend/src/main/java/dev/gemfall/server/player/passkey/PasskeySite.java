package dev.gemfall.server.player.passkey;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.site.LinkedApps;
import dev.gemfall.server.player.account.Identity;
import dev.gemfall.server.player.account.IdentitySource;
import dev.gemfall.server.player.account.SignInAttempts;
import java.time.Clock;
import java.util.HashSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import org.springframework.web.util.UriComponents;

/** The site that a request's passkeys belong to, which is the host that it was sent to. */
@Component
class PasskeySite implements IdentitySource {
    /** Browsers make no passkey for an IP address. */
    private static final Pattern ADDRESS = Pattern.compile("[\\d.]+|\\[.*");

    private final LinkedApps apps;
    private final PasskeySeals seals;
    private final Clock clock;

    PasskeySite(LinkedApps apps, JdbcClient sql, Clock clock) {
        this.apps = apps;
        this.seals = new PasskeySeals(SingletonSupplier.of(() -> sql.sql("SELECT passkey_secret FROM site")
                .query(UUID.class)
                .single()
                .toString()));
        this.clock = clock;
    }

    /** Throws a {@link Problem} where there can be no passkeys. */
    String host() {
        return hostWithPasskeys()
                .orElseThrow(() -> new Problem(
                        ErrorCode.PASSKEYS_UNAVAILABLE,
                        "Passkeys need HTTPS and a host's name, or localhost. Use a password here."));
    }

    PasskeyVerifier verifier() {
        Set<String> origins = new HashSet<>(apps.passkeyOrigins());
        origins.add(address().replacePath(null).toUriString());
        return new PasskeyVerifier(host(), origins);
    }

    /** Of a passkey that has just verified its user. */
    Identity identity(String id, String label) {
        return new Identity(Identity.passkeysOf(host()), id, label, clock.instant());
    }

    /** It is stored nowhere, so anybody may ask for any number, and nobody can use them up for others. */
    String newChallenge() {
        return seals.make(challengePurpose(), clock.instant());
    }

    boolean isOpenChallenge(String challenge) {
        return seals.timeOf(challengePurpose(), challenge)
                .filter(clock.instant().minus(SignInAttempts.LIFETIME)::isBefore)
                .isPresent();
    }

    /** One for each passkey, so that a new one replaces none that has moved to another account. */
    String newUserHandle() {
        return seals.make(handlePurpose(), clock.instant());
    }

    /** A device also offers the passkeys of other servers on the same host, at another port or path. */
    boolean hasMade(String userHandle) {
        return seals.timeOf(handlePurpose(), userHandle).isPresent();
    }

    @Override
    public boolean accepts(String provider) {
        return hostWithPasskeys()
                .map(Identity::passkeysOf)
                .filter(provider::equals)
                .isPresent();
    }

    /** On any host, or a caller could have a weaker proof accepted by sending another {@code Host}. */
    @Override
    public boolean forcesLogin(String provider) {
        return Identity.isPasskey(provider);
    }

    private String challengePurpose() {
        return "challenge " + host();
    }

    /** With the address in it, since a copy of the database has the same secret. */
    private static String handlePurpose() {
        return "user " + address().toUriString();
    }

    Optional<String> hostWithPasskeys() {
        UriComponents site = address().build();
        String host = Objects.requireNonNull(site.getHost()).toLowerCase(Locale.ROOT);
        boolean secure = "https".equals(site.getScheme()) || ("." + host).endsWith(".localhost");
        return secure && !ADDRESS.matcher(host).matches() ? Optional.of(host) : Optional.empty();
    }

    private static ServletUriComponentsBuilder address() {
        return ServletUriComponentsBuilder.fromCurrentContextPath();
    }
}
