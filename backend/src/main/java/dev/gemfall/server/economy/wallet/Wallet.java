package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.process.MetricCounters;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Books entries in the ledger. The database derives the balances from them, and refuses one that would go negative. */
@Component
public class Wallet {
    private final JdbcClient sql;
    private final PlayerLocks locks;
    private final Clock clock;
    private final MetricCounters counts;

    Wallet(JdbcClient sql, PlayerLocks locks, Clock clock, MetricCounters counts) {
        this.sql = sql;
        this.locks = locks;
        this.clock = clock;
        this.counts = counts;
    }

    /**
     * Makes the caller's transaction the only one that may change what this player has. Take it before any other row:
     * then what was read stays true, and two transactions of one player cannot deadlock.
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public void lock(UUID player) {
        if (!locks.hold(player)) {
            throw Problem.notSignedIn();
        }
    }

    /**
     * Books contents in the caller's transaction, which must be the one that stores their cause.
     *
     * @param cause with the reason it makes the operation's id, which the database takes once per player and asset
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public void give(UUID player, Contents contents, String reason, Object cause) {
        book(player, contents.amounts(), reason, cause);
    }

    /** The opposite of {@link #give}, for an amount that the player is known to have. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void take(UUID player, String asset, long amount, String reason, Object cause) {
        book(player, Map.of(asset, -amount), reason, cause);
    }

    private void book(UUID player, Map<String, ? extends Number> amounts, String reason, Object cause) {
        if (amounts.values().stream().allMatch(amount -> amount.longValue() == 0)) {
            return;
        }
        sql.sql("""
                INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
                SELECT ?, ?, asset, amount, ?, ? FROM unnest(?, ?) AS change (asset, amount) WHERE amount <> 0""")
                .params(player, reason + ":" + cause, reason, OffsetDateTime.now(clock))
                .param(amounts.keySet().toArray(String[]::new))
                .param(amounts.values().stream().mapToLong(Number::longValue).toArray())
                .update();
        Number coins = amounts.get(LedgerAssets.COINS);
        if (coins != null) {
            // A grant's reason goes on, after a colon, in an admin's words.
            String kind = reason.split(":", 2)[0];
            String flow = coins.longValue() < 0 ? "spent" : "given";
            counts.add("coins", Math.abs(coins.longValue()), "reason", kind, "flow", flow);
        }
    }

    /** Takes a price in coins under the {@link #lock}, and gives those left, or throws a problem that says how many are missing. */
    @Transactional(propagation = Propagation.MANDATORY)
    public long charge(UUID player, long price, String reason, Object cause) {
        long missing = price - holdings(player).of(LedgerAssets.COINS);
        if (missing > 0) {
            throw new Problem(
                            ErrorCode.NOT_ENOUGH_COINS,
                            "This costs " + price + " coins, which is " + missing + " more than you have.")
                    .with("missing", missing);
        }
        take(player, LedgerAssets.COINS, price, reason, cause);
        return -missing;
    }

    public Balances holdings(UUID player) {
        Map<String, Long> balances = new HashMap<>();
        sql.sql("SELECT asset, amount FROM balance WHERE player_id = ?")
                .param(player)
                .query(row -> {
                    balances.put(row.getString("asset"), row.getLong("amount"));
                });
        return new Balances(balances);
    }

    /** The coins booked for a reason since midnight UTC. */
    public long coinsToday(UUID player, String reason) {
        OffsetDateTime midnight = LocalDate.now(clock).atStartOfDay().atOffset(ZoneOffset.UTC);
        return sql.sql("""
                SELECT coalesce(sum(amount), 0) FROM ledger_entry
                WHERE player_id = ? AND reason = ? AND created_at >= ? AND asset = ?""")
                .params(player, reason, midnight, LedgerAssets.COINS)
                .query(Long.class)
                .single();
    }
}
