package dev.gemfall.server.shop;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.setting.SettingReplaced;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sees to it that no change to the object sets takes one from a player who has it. */
@Component
class SetKeeper {
    private final JdbcClient sql;
    private final Clock clock;

    SetKeeper(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** The types of the sets that stopped being free after the player had joined. */
    Set<String> onceFreeFor(UUID player) {
        return sql.sql("SELECT type FROM formerly_free_set JOIN player ON created_at <= free_until WHERE id = ?")
                .param(player)
                .query((row, number) -> row.getString(1))
                .set();
    }

    @EventListener
    void keepOwners(SettingReplaced change) {
        if (!change.setting().equals(ShopSettings.SETS)) {
            return;
        }
        List<ListedSet> now = ListedSet.readAll(change.after());
        for (ListedSet before : ListedSet.readAll(change.before())) {
            String type = before.set().type();
            ListedSet after = now.stream()
                    .filter(listed -> listed.set().type().equals(type))
                    .findFirst()
                    .orElseThrow(
                            () -> new BadDocument(
                                    List.of(
                                            new Fault(
                                                    "objects",
                                                    "The set " + type
                                                            + " must stay, since players may own it. To take it out of the shop, set its shop.retired to true."))));
            if (before.isFree() && !after.isFree()) {
                sql.sql("""
                        INSERT INTO formerly_free_set (type, free_until) VALUES (?, ?)
                        ON CONFLICT (type) DO UPDATE SET free_until = excluded.free_until""").params(type, OffsetDateTime.now(clock)).update();
            }
        }
    }
}
