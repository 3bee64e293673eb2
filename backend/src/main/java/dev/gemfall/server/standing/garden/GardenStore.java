package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.standing.progress.PlayerProgress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What players have built and opened. Writers hold the player's wallet. */
@Component
record GardenStore(JdbcClient sql, Settings settings, PlayerProgress progress) {
    PlayerGarden of(UUID player) {
        Map<String, PlayerGarden.Built> built = sql
                .sql("SELECT task, stars, look FROM garden_task WHERE player_id = ?")
                .param(player)
                .query(PlayerGarden.Built.class)
                .list()
                .stream()
                .collect(Collectors.toMap(PlayerGarden.Built::task, task -> task));
        PlayerGarden.StarChests chests = sql.sql("SELECT opened, stars FROM star_chest WHERE player_id = ?")
                .param(player)
                .query(PlayerGarden.StarChests.class)
                .optional()
                .orElse(PlayerGarden.StarChests.NONE);
        return new PlayerGarden(settings.get(GardenPlan.SETTING), progress.stars(player), built, chests);
    }

    /** Of a task that is built already, it changes only the look. */
    void build(UUID player, GardenPlan.Task task, int look) {
        sql.sql(
                        "INSERT INTO garden_task (player_id, task, stars, look) VALUES (?, ?, ?, ?) ON CONFLICT (player_id, task) DO UPDATE SET look = excluded.look")
                .params(player, task.id(), task.cost(), look)
                .update();
    }

    /** Marks the chests of these areas as opened, and gives the ids of those that were not. */
    List<String> openChests(UUID player, List<GardenPlan.Area> areas) {
        return sql.sql(
                        "INSERT INTO garden_chest (player_id, area) SELECT ?, unnest(?) ON CONFLICT DO NOTHING RETURNING area")
                .param(player)
                .param(areas.stream().map(GardenPlan.Area::id).toArray(String[]::new))
                .query((row, number) -> row.getString(1))
                .list();
    }

    void openStarChest(UUID player, int cost) {
        sql.sql("""
                INSERT INTO star_chest (player_id, opened, stars) VALUES (?, 1, ?) ON CONFLICT (player_id)
                DO UPDATE SET opened = star_chest.opened + 1, stars = star_chest.stars + excluded.stars""").params(player, cost).update();
    }
}
