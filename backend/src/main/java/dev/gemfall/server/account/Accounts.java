package dev.gemfall.server.account;

import dev.gemfall.server.database.Secrets;
import dev.gemfall.server.setting.Settings;
import dev.gemfall.server.wallet.Economy;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.time.Clock;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Makes players and signs them in. */
@Service
public class Accounts {
    private final PlayerRepository players;
    private final Tokens tokens;
    private final Wallet wallet;
    private final Settings settings;
    private final PasswordEncoder passwords;
    private final Clock clock;

    /** Checked in place of an unknown player's, so that the answer takes as long as for a wrong password. */
    private final String decoyHash;

    Accounts(
            PlayerRepository players,
            Tokens tokens,
            Wallet wallet,
            Settings settings,
            PasswordEncoder passwords,
            Clock clock) {
        this.settings = settings;
        this.players = players;
        this.tokens = tokens;
        this.wallet = wallet;
        this.passwords = passwords;
        this.clock = clock;
        decoyHash = Objects.requireNonNull(passwords.encode(Secrets.generate()));
    }

    record SignedIn(String token, Account player) {}

    public Account of(Caller caller) {
        return players.findById(caller.id()).orElseThrow().account();
    }

    @Transactional
    SignedIn newGuest() {
        String name = "Guest " + ThreadLocalRandom.current().nextInt(1000, 10_000);
        return signIn(enrol(Player.guest(name, clock.instant())));
    }

    SignedIn signIn(String username, String password) {
        // PostgreSQL cannot hold U+0000, so no stored name has one.
        Optional<Player> player =
                username.indexOf(0) >= 0 ? Optional.empty() : players.findByUsername(username.toLowerCase(Locale.ROOT));
        boolean matches =
                passwords.matches(password, player.map(Player::passwordHash).orElse(decoyHash));
        return signIn(player.filter(found -> matches)
                .orElseThrow(() -> new Problem(ErrorCode.WRONG_CREDENTIALS, "The name or the password is wrong.")));
    }

    @Transactional(propagation = Propagation.MANDATORY)
    Player enrol(Player newcomer) {
        Player player = players.saveAndFlush(newcomer);
        settings.get(Economy.SETTING)
                .welcome()
                .forEach((asset, amount) -> wallet.book(player.id(), asset, amount, "welcome", player.id()));
        return player;
    }

    private SignedIn signIn(Player player) {
        return new SignedIn(tokens.issue(player.id()), player.account());
    }
}
