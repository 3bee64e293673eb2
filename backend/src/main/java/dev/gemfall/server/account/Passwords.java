package dev.gemfall.server.account;

import dev.gemfall.server.database.Secrets;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.RateLimits;
import java.text.Normalizer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Hashes and checks passwords, and slows down whoever guesses at one account from many addresses. */
@Component
class Passwords {
    static final int SHORTEST = 8;
    static final int LONGEST = 1000;

    /** Checked in place of an unknown player's, so that the answer takes as long as for a wrong password. */
    private final Supplier<String> decoy = SingletonSupplier.of(() -> hash(Secrets.generate()));

    private final PasswordEncoder encoder;
    private final PlayerRepository players;
    private final RateLimits rateLimits;

    Passwords(PasswordEncoder encoder, PlayerRepository players, RateLimits rateLimits) {
        this.encoder = encoder;
        this.players = players;
        this.rateLimits = rateLimits;
    }

    String hash(String password) {
        return Objects.requireNonNull(encoder.encode(normal(password)));
    }

    boolean matches(String password, @Nullable String hash) {
        return encoder.matches(normal(password), hash == null ? decoy.get() : hash);
    }

    /** The player with this name and password; empty if either is wrong. */
    Optional<Player> check(Name name, String password) {
        Optional<Player> player = name.isVisible() ? players.findByNameKey(name.key()) : Optional.empty();
        return guess(name, password, player.map(Player::passwordHash).orElse(null)) ? player : Optional.empty();
    }

    /** Has a registered player prove that they are at the device. A guest has nothing to prove it with. */
    void confirm(Caller caller, @Nullable String password) {
        Player player = players.findById(caller.id()).orElseThrow(Problem::notSignedIn);
        Account account = player.account();
        if (!account.guest()
                && (password == null || !guess(Name.of(account.name()), password, player.passwordHash()))) {
            throw new Problem(ErrorCode.WRONG_PASSWORD, "That is not your password.");
        }
    }

    private boolean guess(Name name, String password, @Nullable String hash) {
        rateLimits.take(RateLimits.Rate.GUESSES, name.key());
        boolean right = matches(password, hash);
        if (right) {
            rateLimits.giveBack(RateLimits.Rate.GUESSES, name.key());
        }
        return right;
    }

    /** Keyboards differ in how they compose an accent. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
