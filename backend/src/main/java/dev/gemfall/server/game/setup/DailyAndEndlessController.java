package dev.gemfall.server.game.setup;

import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.payout.PayoutTerms;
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
@RequestMapping(ApiPaths.V1)
record DailyAndEndlessController(GameSetupResolver setups, DailyChallenges challenges, PayoutTerms terms, Clock clock) {
    record Endless(boolean unlocked, int coinsLeftToday) {}

    /** It is {@code attempted} from the first move of the game that ranks. */
    record DailyChallenge(
            LocalDate date, LocalDate yesterday, String levelId, Map<String, Object> level, boolean attempted) {}

    @Operation(summary = "Whether the pool's endless rounds are open; start one with the level \"endless\"")
    @GetMapping("/endless")
    Endless showEndless(@AuthenticationPrincipal Caller caller) {
        return new Endless(setups.mayPlayEndless(caller.id()), terms.endlessCoinsLeft(caller.id()));
    }

    @Operation(summary = "Today's challenge; start it with the level \"daily\". The first attempt ranks, unaided")
    @GetMapping("/daily-challenge")
    DailyChallenge showDailyChallenge(@AuthenticationPrincipal Caller caller) {
        GameSetup setup = challenges.today(caller.id());
        LocalDate today = LocalDate.now(clock);
        return new DailyChallenge(
                today,
                today.minusDays(1),
                setup.revision().levelId(),
                setup.revision().forPlayers(),
                setup.rankedDay() == null);
    }
}
