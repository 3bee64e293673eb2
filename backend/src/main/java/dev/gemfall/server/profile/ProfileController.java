package dev.gemfall.server.profile;

import dev.gemfall.server.account.Account;
import dev.gemfall.server.account.Accounts;
import dev.gemfall.server.play.Games;
import dev.gemfall.server.play.OpenGame;
import dev.gemfall.server.wallet.Assets;
import dev.gemfall.server.wallet.Holdings;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ProfileController {
    private final Accounts accounts;
    private final Wallet wallet;
    private final Games games;

    ProfileController(Accounts accounts, Wallet wallet, Games games) {
        this.accounts = accounts;
        this.wallet = wallet;
        this.games = games;
    }

    record Profile(
            UUID id,
            String name,
            boolean guest,
            long coins,
            long lives,
            Map<String, Long> boosters,
            List<OpenGame> openGames) {}

    @Operation(summary = "The player, what they have, and the games that they can resume")
    @GetMapping(Api.V1 + "/me")
    Profile me(@AuthenticationPrincipal Caller caller) {
        Account account = accounts.of(caller);
        Holdings has = wallet.holdings(caller.id());
        return new Profile(
                account.id(),
                account.name(),
                account.guest(),
                has.of(Assets.COINS),
                has.of(Assets.LIVES),
                has.boosters(),
                games.openTo(caller.id()));
    }
}
