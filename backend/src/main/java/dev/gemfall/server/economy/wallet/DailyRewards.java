package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.core.setting.Settings;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** A gift for each day in a row on which a player comes. Missing a day, or finishing the list, starts it again. */
@Service
public class DailyRewards {
    private final JdbcClient sql;
    private final Wallet wallet;
    private final Settings settings;
    private final Clock clock;

    DailyRewards(JdbcClient sql, Wallet wallet, Settings settings, Clock clock) {
        this.sql = sql;
        this.wallet = wallet;
        this.settings = settings;
        this.clock = clock;
    }

    /** {@code day} is today's place in {@code days}, from 1. */
    public record DailyReward(LocalDate date, int day, boolean claimed, List<Contents> days) {}

    private record LastClaim(LocalDate claimedOn, int day) {}

    public DailyReward today(UUID player) {
        LocalDate today = LocalDate.now(clock);
        List<Contents> days = settings.get(EconomySettings.SETTING).dailyRewards();
        LastClaim last = sql.sql("SELECT claimed_on, day FROM daily_reward WHERE player_id = ?")
                .param(player)
                .query(LastClaim.class)
                .optional()
                .orElse(new LastClaim(LocalDate.EPOCH, 0));
        if (!last.claimedOn().isBefore(today)) {
            return new DailyReward(today, Math.min(last.day(), days.size()), true, days);
        }
        boolean goesOn = last.claimedOn().plusDays(1).equals(today) && last.day() < days.size();
        return new DailyReward(today, goesOn ? last.day() + 1 : 1, false, days);
    }

    /** Claiming again on the same day changes nothing. */
    @Transactional
    DailyReward claim(UUID player) {
        wallet.lock(player);
        DailyReward reward = today(player);
        if (!reward.claimed()) {
            wallet.give(player, reward.days().get(reward.day() - 1), "daily_reward", reward.date());
            sql.sql("""
                    INSERT INTO daily_reward (player_id, claimed_on, day) VALUES (?, ?, ?)
                    ON CONFLICT (player_id) DO UPDATE SET claimed_on = excluded.claimed_on, day = excluded.day""").params(player, reward.date(), reward.day()).update();
        }
        return new DailyReward(reward.date(), reward.day(), true, reward.days());
    }
}
