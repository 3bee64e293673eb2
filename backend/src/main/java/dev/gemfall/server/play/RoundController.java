package dev.gemfall.server.play;

import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Levels")
@RestController
@RequestMapping(Api.V1)
class RoundController {
    private final Rounds rounds;
    private final Challenges challenges;
    private final Rewards rewards;
    private final Clock clock;

    RoundController(Rounds rounds, Challenges challenges, Rewards rewards, Clock clock) {
        this.rounds = rounds;
        this.challenges = challenges;
        this.rewards = rewards;
        this.clock = clock;
    }

    record Endless(boolean unlocked, int coinsLeftToday) {}

    /** It is {@code attempted} from the first move of the game that ranks. */
    record DailyChallenge(
            LocalDate date, LocalDate yesterday, String levelId, Map<String, Object> level, boolean attempted) {}

    @Operation(summary = "Whether the pool's endless rounds are open; start one with the level \"endless\"")
    @GetMapping("/endless")
    Endless showEndless(@AuthenticationPrincipal Caller caller) {
        return new Endless(rounds.mayPlayEndless(caller.id()), rewards.endlessCoinsLeft(caller.id()));
    }

    @Operation(summary = "Today's challenge; start it with the level \"daily\". The first attempt ranks, unaided")
    @GetMapping("/daily-challenge")
    DailyChallenge showDailyChallenge(@AuthenticationPrincipal Caller caller) {
        Round round = challenges.today(caller.id());
        LocalDate today = LocalDate.now(clock);
        return new DailyChallenge(
                today,
                today.minusDays(1),
                round.revision().levelId(),
                round.revision().document(),
                round.rankedDay() == null);
    }
}
