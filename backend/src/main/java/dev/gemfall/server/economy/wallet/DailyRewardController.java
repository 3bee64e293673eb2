package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Wallet")
@RestController
@RequestMapping(ApiPaths.V1 + "/me")
record DailyRewardController(DailyRewards dailyRewards) {
    @Operation(summary = "The daily rewards, and which is today's")
    @GetMapping("/daily-reward")
    DailyRewards.DailyReward showDailyReward(@AuthenticationPrincipal Caller caller) {
        return dailyRewards.today(caller.id());
    }

    @Operation(summary = "Claim today's reward; safe to send again")
    @PostMapping("/daily-reward")
    DailyRewards.DailyReward claimDailyReward(@AuthenticationPrincipal Caller caller) {
        return dailyRewards.claim(caller.id());
    }
}
