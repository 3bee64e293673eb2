package dev.gemfall.server.browser;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Prepares a player's garden, and reads it as the server has it. */
record GardenOwner(Client player) {
    /** For a player who has yet to win the first level. */
    static GardenOwner withStars(TestServer server, Client player, int stars) {
        server.sql()
                .sql("INSERT INTO progress VALUES (?, ?, ?, 0, 0, now())")
                .params(player.id(), RemoteGame.FIRST_LEVEL, stars)
                .update();
        return new GardenOwner(player);
    }

    /** For a player who has won the first level and no other. */
    void hasWonStars(TestServer server, int stars) {
        server.sql()
                .sql("UPDATE progress SET stars = ? WHERE player_id = ?")
                .params(stars, player.id())
                .update();
    }

    JsonNode garden() {
        return player.get("me/garden").ok();
    }

    GardenOwner buildsFirst(int tasks) {
        garden().get("tasks")
                .valueStream()
                .limit(tasks)
                .forEach(task -> player.post("me/garden/" + task.get("id").asString(), Map.of())
                        .ok());
        return this;
    }
}
