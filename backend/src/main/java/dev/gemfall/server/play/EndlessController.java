package dev.gemfall.server.play;

import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class EndlessController {
    private final Rounds rounds;
    private final Rewards rewards;

    EndlessController(Rounds rounds, Rewards rewards) {
        this.rounds = rounds;
        this.rewards = rewards;
    }

    record Endless(boolean unlocked, int coinsLeftToday) {}

    @Operation(summary = "Whether the pool's endless rounds are open; start one with the level \"endless\"")
    @GetMapping(Api.V1 + "/endless")
    Endless showEndless(@AuthenticationPrincipal Caller caller) {
        return new Endless(!rounds.endlessLevels(caller.id()).isEmpty(), rewards.endlessCoinsLeft(caller.id()));
    }
}
