package dev.gemfall.server.player.account;

import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.economy.wallet.EconomySettings;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Makes, changes and deletes players. Hashing a password is slow, so callers do that before these transactions. */
@Service
public class Accounts {
    private final PlayerRepository players;
    private final DeviceTokens tokens;
    private final SignInMethods methods;
    private final Confirmations confirmations;
    private final Wallet wallet;
    private final Settings settings;
    private final PlayerNames names;
    private final Clock clock;

    Accounts(
            PlayerRepository players,
            DeviceTokens tokens,
            SignInMethods methods,
            Confirmations confirmations,
            Wallet wallet,
            Settings settings,
            PlayerNames names,
            Clock clock) {
        this.players = players;
        this.tokens = tokens;
        this.methods = methods;
        this.confirmations = confirmations;
        this.wallet = wallet;
        this.settings = settings;
        this.names = names;
        this.clock = clock;
    }

    public Account of(Caller caller) {
        return players.findById(caller.id()).orElseThrow(Problem::notSignedIn).account();
    }

    @Transactional
    SignedIn newGuest(String device) {
        Player guest =
                enrol(Player.guest("Guest " + ThreadLocalRandom.current().nextInt(1000, 10_000), clock.instant()));
        return new SignedIn(tokens.issue(guest, device), guest.account(), null);
    }

    /** The guest keeps all that they have, and their token. */
    @Transactional
    SignedIn register(Caller guest, PlayerName name, String passwordHash) {
        Player player = locked(guest);
        names.claim(name, player.id());
        player.register(name, passwordHash);
        return new SignedIn(
                guest.token(), player.account(), player.newRecoveryCode().text());
    }

    /** The caller's name, or for a guest a free one that they can be registered under. */
    public String nameOnceRegistered(Caller caller) {
        Account account = of(caller);
        return account.guest() ? names.neutral(caller.id()).shown() : account.name();
    }

    /**
     * Under a name that tells nothing of them, which they can change. The caller holds their row.
     *
     * @param foreseen from {@link #nameOnceRegistered}, which they get if it is still free
     */
    @Transactional(propagation = Propagation.MANDATORY)
    void registerUnnamed(Player guest, @Nullable String foreseen) {
        PlayerName name = Optional.ofNullable(foreseen)
                .map(PlayerName::of)
                .filter(wanted -> !names.isTaken(wanted, guest.id()))
                .orElseGet(() -> names.neutral(guest.id()));
        names.take(name, guest.id());
        guest.register(name, null);
    }

    @Transactional
    Account rename(Caller caller, PlayerName name) {
        Player player = locked(caller);
        names.claim(name, player.id());
        player.rename(name);
        return player.account();
    }

    @Transactional
    Account chooseFace(Caller caller, int face) {
        Player player = locked(caller);
        player.chooseFace(face);
        return player.account();
    }

    /** Signs out every other device, and ends this one's proof. Soon after the staff's reset, it also removes every other way in. */
    @Transactional
    void changePassword(Caller caller, String passwordHash) {
        Player player = locked(caller);
        if (player.wasJustReset(clock.instant())) {
            player.takeBack(passwordHash);
            methods.removeAll(player.id());
        } else {
            player.changePassword(passwordHash);
        }
        tokens.revokeOthers(caller);
        confirmations.forgetProof(caller);
    }

    @Transactional
    RecoveryCode newRecoveryCode(Caller caller) {
        return locked(caller).newRecoveryCode();
    }

    /** Asked before the new password is hashed, so that a wrong code costs nobody a sign-in. */
    boolean accepts(PlayerName name, RecoveryCode code) {
        return names.ownerOf(name)
                .flatMap(players::findById)
                .filter(player -> player.accepts(code))
                .isPresent();
    }

    /** Uses the code up, and shuts all others out. Empty if the name or the code is wrong. */
    @Transactional
    Optional<SignedIn> recover(PlayerName name, RecoveryCode code, String passwordHash, String device) {
        return names.ownerOf(name)
                .flatMap(players::findLockedById)
                .filter(player -> player.accepts(code))
                .map(player -> {
                    player.banAt(clock.instant()).ifPresent(ban -> {
                        throw ban.refusal();
                    });
                    player.changePassword(passwordHash);
                    shutOthersOut(player.id());
                    return new SignedIn(
                            tokens.issue(player, device),
                            player.account(),
                            player.newRecoveryCode().text());
                });
    }

    /**
     * Empty if the password has changed since it was checked, so that no sign-in outlives the change. A banned player is
     * refused, but with a token by which they can export and delete their data.
     */
    @Transactional(noRollbackFor = Problem.class)
    Optional<SignedIn> signIn(Player checked, String device) {
        return players.findLockedById(checked.id())
                .filter(player -> Objects.equals(player.passwordHash(), checked.passwordHash()))
                .map(player -> {
                    String token = tokens.issue(player, device);
                    banWith(player, token).ifPresent(ban -> {
                        throw ban;
                    });
                    return new SignedIn(token, player.account(), null);
                });
    }

    /** The refusal of a banned player's sign-in. */
    Optional<Problem> banWith(Player player, String token) {
        return player.banAt(clock.instant()).map(ban -> ban.refusal().with("token", token));
    }

    /** The database removes all that is theirs with them. */
    @Transactional
    void delete(Caller caller) {
        Player player = locked(caller);
        player.refuseIfBuiltIn();
        players.delete(player);
    }

    @Transactional(propagation = Propagation.MANDATORY)
    Player enrol(Player newcomer) {
        Player player = players.saveAndFlush(newcomer);
        wallet.give(player.id(), settings.get(EconomySettings.SETTING).welcome(), "welcome", player.id());
        return player;
    }

    /** Signs out every device, and leaves the password as the only way in. The caller holds the player's row. */
    @Transactional(propagation = Propagation.MANDATORY)
    void shutOthersOut(UUID player) {
        tokens.revokeAll(player);
        methods.removeAll(player);
    }

    /** Asks for the token again, so that no request which was waiting outlives a reset. */
    @Transactional(propagation = Propagation.MANDATORY)
    Player locked(Caller caller) {
        return players.findLockedById(caller.id())
                .filter(player -> tokens.useEvenIfBanned(caller.token()).isPresent())
                .orElseThrow(Problem::notSignedIn);
    }
}
