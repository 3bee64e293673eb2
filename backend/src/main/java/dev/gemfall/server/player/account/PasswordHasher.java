package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import java.text.Normalizer;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Hashes and compares passwords. What a player types goes through {@link PasswordGuessLimiter}. */
@Component
class PasswordHasher {
    static final int SHORTEST = 8;
    static final int LONGEST = 1000;

    /** Checked in place of an unknown player's, so that the answer takes as long as for a wrong password. */
    private final Supplier<String> decoy = SingletonSupplier.of(() -> hash(Secrets.generate()));

    private final PasswordEncoder encoder;

    PasswordHasher(PasswordEncoder encoder) {
        this.encoder = encoder;
    }

    String hash(String password) {
        return Objects.requireNonNull(encoder.encode(normal(password)));
    }

    boolean matches(String password, @Nullable String hash) {
        return encoder.matches(normal(password), hash == null ? decoy.get() : hash);
    }

    /** Keyboards differ in how they compose an accent. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
