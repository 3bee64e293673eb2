package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.limit.RateLimits.Rate;
import dev.gemfall.server.core.web.limit.RequestThreadPool;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Checks the passwords that players type, within limits that stop a guesser but not the owner. Wrong passwords for a name
 * are counted apart for each browser and network that its owner has used, and together for all others.
 */
@Component
class PasswordGuessLimiter {
    private static final String STRANGERS = "strangers";

    /** A hash keeps a core busy, so more at once would only slow everything else. */
    private final ConcurrencyLimit hashing = new ConcurrencyLimit(
            Runtime.getRuntime().availableProcessors(),
            new Semaphore(100),
            Duration.ofSeconds(30),
            RequestThreadPool::overloaded);

    private final PasswordHasher passwords;
    private final PlayerRepository players;
    private final PlayerNames names;
    private final KnownSignInSources sources;
    private final Confirmations confirmations;
    private final RateLimits rateLimits;

    PasswordGuessLimiter(
            PasswordHasher passwords,
            PlayerRepository players,
            PlayerNames names,
            KnownSignInSources sources,
            Confirmations confirmations,
            RateLimits rateLimits) {
        this.passwords = passwords;
        this.players = players;
        this.names = names;
        this.sources = sources;
        this.confirmations = confirmations;
        this.rateLimits = rateLimits;
    }

    String hash(String newPassword, HttpServletRequest request) {
        return limited(Map.of(), null, request, () -> passwords.hash(newPassword));
    }

    /** The player with this name and password; empty if either is wrong. */
    Optional<Player> check(PlayerName name, String password, HttpServletRequest request) {
        Optional<Player> player = names.ownerOf(name).flatMap(players::findById);
        Optional<KnownSignInSources.Source> known = player.flatMap(found -> sources.find(found.id(), request));
        Map<Rate, Object> counts = known.map(
                        source -> Map.<Rate, Object>of(Rate.WRONG_PASSWORDS_BY_NAME, List.of(name.key(), source)))
                .orElseGet(() -> Map.of(
                        Rate.WRONG_PASSWORDS_BY_NAME, List.of(name.key(), STRANGERS),
                        Rate.WRONG_PASSWORDS_BY_ADDRESS, RateLimits.networkOf(request)));
        UUID owner = known.filter(KnownSignInSources.Source::browser)
                .flatMap(browser -> player)
                .map(Player::id)
                .orElse(null);
        String hash = player.map(Player::passwordHash).orElse(null);
        return guess(counts, owner, password, hash, request) ? player : Optional.empty();
    }

    /**
     * Has a registered player prove that they are at the device: by their password, or by having just used another way to
     * sign in on it. A guest has nothing to prove it with. Gives the player as they were when checked.
     */
    Player confirm(Caller caller, @Nullable String password, HttpServletRequest request) {
        Player player = players.findById(caller.id()).orElseThrow(Problem::notSignedIn);
        String hash = player.passwordHash();
        if (player.account().guest()
                || ((password == null || hash == null) && confirmations.hasFreshProof(caller.token()))) {
            return player;
        }
        if (hash == null) {
            throw new Problem(ErrorCode.SIGN_IN_AGAIN, "Sign in once more, to show that it is you.");
        }
        Map<Rate, Object> counts = Map.of(Rate.WRONG_PASSWORDS_BY_NAME, caller.tokenHash());
        if (password == null || !guess(counts, caller.id(), password, hash, request)) {
            throw new Problem(ErrorCode.WRONG_PASSWORD, "That is not your password.");
        }
        return player;
    }

    private boolean guess(
            Map<Rate, Object> counts,
            @Nullable UUID owner,
            String password,
            @Nullable String hash,
            HttpServletRequest request) {
        return limited(counts, owner, request, () -> {
            boolean matches = passwords.matches(password, hash);
            if (!matches) {
                counts.forEach((rate, client) -> rateLimits.charge(rate, client, 1));
            }
            return matches;
        });
    }

    /**
     * Asks before the wait, so that a guesser takes no place in the queue, and after it, since guesses may have been ahead.
     *
     * @param owner the player, if the request comes from a browser or device of theirs
     */
    private <T> T limited(
            Map<Rate, Object> counts, @Nullable UUID owner, HttpServletRequest request, Supplier<T> work) {
        String network = RateLimits.networkOf(request);
        counts.forEach((rate, client) -> rateLimits.check(rate, client, 1));
        if (owner == null) {
            rateLimits.check(Rate.SIGN_INS, network, 1);
        }
        return hashing.call(() -> {
            counts.forEach((rate, client) -> rateLimits.check(rate, client, 1));
            if (owner == null) {
                rateLimits.take(Rate.SIGN_INS, network);
            } else if (!rateLimits.tryToTake(Rate.SIGN_INS, network)) {
                rateLimits.take(Rate.KNOWN_SIGN_INS, owner);
            }
            return work.get();
        });
    }
}
