package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.time.Window;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts what each player has bought of the items that have a limit. */
@Component
record PurchaseLimits(JdbcClient sql) {
    /** Null if the item has no limit. */
    @Nullable
    Integer left(UUID player, ShopItem item, Instant now) {
        return item.limit() == null ? null : Math.max(0, item.limit() - bought(player, item, now));
    }

    /** Under the player's lock. */
    void count(UUID player, ShopItem item, int quantity, Instant now) {
        if (item.limit() != null) {
            sql.sql("""
                    INSERT INTO limited_purchase (player_id, item, bought, last_at) VALUES (?, ?, ?, ?)
                    ON CONFLICT (player_id, item) DO UPDATE SET bought = excluded.bought, last_at = excluded.last_at""")
                    .params(player, item.id(), bought(player, item, now) + quantity, now.atOffset(ZoneOffset.UTC))
                    .update();
        }
    }

    private int bought(UUID player, ShopItem item, Instant now) {
        Window window = item.window();
        Instant since = window.repeat() == null
                ? Instant.EPOCH
                : window.roundAt(now).map(TimeSpan::from).orElse(now);
        return sql.sql("SELECT bought FROM limited_purchase WHERE player_id = ? AND item = ? AND last_at >= ?")
                .params(player, item.id(), since.atOffset(ZoneOffset.UTC))
                .query(Integer.class)
                .optional()
                .orElse(0);
    }
}
