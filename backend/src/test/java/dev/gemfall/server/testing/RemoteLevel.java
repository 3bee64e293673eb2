package dev.gemfall.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A level that a test makes through the admin's routes. */
public record RemoteLevel(Client admin, String id) {
    /** Any game of it is won within a few moves. */
    public static final String EASY = "{gems: '0-3', moves: 30, collect: '0:3'}";

    /** No game of it ever ends. */
    public static final String ENDLESS = "{columns: 9, rows: 9}";

    public static RemoteLevel draft(Client admin, String document) {
        String id = "test-" + UUID.randomUUID();
        admin.post("admin/levels", Map.of("id", id, "level", Client.json(document)))
                .ok();
        return new RemoteLevel(admin, id);
    }

    public static RemoteLevel published(Client admin, String document) {
        RemoteLevel level = draft(admin, document);
        level.act("publish", "{override: true}").ok();
        return level;
    }

    public String path() {
        return "admin/levels/" + id;
    }

    public JsonNode current() {
        return admin.get(path()).ok();
    }

    public Answer save(String document) {
        return admin.overwriting().put(path() + "/draft", document);
    }

    public Answer act(String action, String body) {
        return admin.overwriting().post(path() + "/" + action, body);
    }

    public void isWonBy(Client player) {
        RemoteGame game = RemoteGame.start(player, id);
        assertThat(game.sendAll(game.botInputs()).at("/state/status").asString())
                .isEqualTo("won");
    }
}
