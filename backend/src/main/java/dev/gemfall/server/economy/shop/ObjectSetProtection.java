package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.core.setting.SettingReplaced;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Sees to it that no change to the object sets takes one from a player who has bought it or played with it. */
@Component
class ObjectSetProtection {
    private final JdbcClient sql;

    ObjectSetProtection(JdbcClient sql) {
        this.sql = sql;
    }

    /** The types of the sets that the player has played with while they were free. */
    Set<String> keptBy(UUID player) {
        return sql.sql("SELECT type FROM kept_set WHERE player_id = ?")
                .param(player)
                .query((row, number) -> row.getString(1))
                .set();
    }

    void keep(UUID player, List<String> types) {
        sql.sql("INSERT INTO kept_set (player_id, type) SELECT ?, unnest(?) ON CONFLICT DO NOTHING")
                .param(player)
                .param(types.toArray(String[]::new))
                .update();
    }

    @EventListener
    void refuseDeletion(SettingReplaced change) {
        if (!change.setting().equals(ShopSettings.SETS)) {
            return;
        }
        List<String> staying = typesIn(change.after());
        for (String type : typesIn(change.before())) {
            if (!staying.contains(type)) {
                throw new BadDocument(
                        "objects",
                        "The set " + type
                                + " must stay, since players may own it. To take it out of the shop, set its shop.retired to true.");
            }
        }
    }

    private static List<String> typesIn(Object document) {
        return ShopObjectSet.readAll(document).stream()
                .map(listed -> listed.set().type())
                .toList();
    }
}
