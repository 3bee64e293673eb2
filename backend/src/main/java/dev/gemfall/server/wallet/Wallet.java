package dev.gemfall.server.wallet;

import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Books entries in the ledger. The database derives the balances from them, and refuses one that would go negative. */
@Component
public class Wallet {
    public static final String COINS = "coins";

    private static final String LIVES = "lives";
    private static final List<String> BOOSTERS = List.of("hammer", "vacuum", "roller", "dice", "extra");

    private final JdbcClient sql;
    private final Economy economy;
    private final Clock clock;

    Wallet(JdbcClient sql, Economy economy, Clock clock) {
        this.sql = sql;
        this.economy = economy;
        this.clock = clock;
    }

    /** One change to what a player has. */
    record Entry(long id, String asset, long amount, String reason, Instant createdAt) {}

    /**
     * Books a change in the caller's transaction, which must be the one that stores its cause.
     *
     * @param cause with the reason it makes the operation's id, which the database takes once per player and asset
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public void book(UUID player, String asset, long amount, String reason, Object cause) {
        if (amount != 0) {
            sql.sql("""
                            INSERT INTO ledger_entry (player_id, operation, asset, amount, reason, created_at)
                            VALUES (?, ?, ?, ?, ?, ?)""")
                    .params(player, reason + ":" + cause, asset, amount, reason, OffsetDateTime.now(clock))
                    .update();
        }
    }

    /** Books a loss if the player has that much, and tells whether they had. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean spend(UUID player, String asset, long amount, String reason, Object cause) {
        boolean covered = sql.sql("SELECT amount FROM balance WHERE player_id = ? AND asset = ? FOR UPDATE")
                .params(player, asset)
                .query(Long.class)
                .optional()
                .filter(balance -> balance >= amount)
                .isPresent();
        if (covered) {
            book(player, asset, -amount, reason, cause);
        }
        return covered;
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void welcome(UUID player) {
        economy.welcome().forEach((asset, amount) -> book(player, asset, amount, "welcome", player));
    }

    public Holdings holdings(UUID player) {
        Map<String, Long> balances = new HashMap<>();
        sql.sql("SELECT asset, amount FROM balance WHERE player_id = ?")
                .param(player)
                .query(row -> {
                    balances.put(row.getString("asset"), row.getLong("amount"));
                });
        Map<String, Long> boosters = new LinkedHashMap<>();
        BOOSTERS.forEach(booster -> boosters.put(booster, balances.getOrDefault(booster, 0L)));
        return new Holdings(balances.getOrDefault(COINS, 0L), balances.getOrDefault(LIVES, 0L), boosters);
    }

    /** Newest first. */
    List<Entry> entriesBefore(UUID player, long id, int limit) {
        return sql.sql("""
                        SELECT id, asset, amount, reason, created_at FROM ledger_entry
                        WHERE player_id = ? AND id < ? ORDER BY id DESC LIMIT ?""").params(player, id, limit).query(Entry.class).list();
    }
}
