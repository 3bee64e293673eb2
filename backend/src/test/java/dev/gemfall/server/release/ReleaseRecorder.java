package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.core.database.SqlDumpWriter;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Makes a {@link KeptRelease} of this checkout. It runs only by name, as docs/contributors/developing.md says. */
class ReleaseRecorder {
    private static final List<String> BOOSTERS = List.of("hammer", "vacuum", "roller", "dice");

    @Test
    void record() throws IOException {
        String version = Objects.requireNonNull(System.getProperty("release"), "Name the version with -Drelease");
        Files.createDirectories(KeptRelease.ALL);
        KeptRelease release = new KeptRelease(Files.createDirectory(KeptRelease.ALL.resolve(version)));

        // From the start of a day, so that it all happens on one.
        try (TestServer server = TestServer.asReleased(Instant.now().truncatedTo(ChronoUnit.DAYS), Map.of())) {
            List<JsonNode> replays =
                    replaysOfTheCampaign(server.admin().get("admin/export").ok());
            KeptRelease.Memory memory = new Season(server).live();
            assertThat(emptyTables(server.sql()))
                    .as("the tables that Season must fill too")
                    .isEmpty();
            backUp(server.bean(SqlDumpWriter.class), release.backup());
            release.keep(memory, replays);
        }
    }

    private static List<JsonNode> replaysOfTheCampaign(JsonNode export) {
        List<JsonNode> replays = new ArrayList<>();
        for (JsonNode level : export.get("levels")) {
            ObjectNode saved = JsonMapper.shared()
                    .createObjectNode()
                    .put("levelId", level.get("id").asString())
                    .put("rulesVersion", Levels.RULES_VERSION)
                    .put("seed", replays.size() + 1)
                    .set("level", level.get("published"));
            if (level.at("/published/mode").asString().equals("pool")) {
                saved.set("config", export.at("/settings/pool-config"))
                        .set("sets", export.at("/settings/object-sets/objects"));
            }
            Game game = SavedGames.replay(saved);
            List<Map<String, Object>> inputs = playWithBoosters(game, BOOSTERS.get(replays.size() % BOOSTERS.size()));
            replays.add(saved.putPOJO("inputs", inputs).set("state", SavedGames.stateOf(game)));
        }
        return replays;
    }

    /** Uses the booster after two inputs, and goes on after a first loss, wherever the rules allow either. */
    private static List<Map<String, Object>> playWithBoosters(Game game, String booster) {
        List<Map<String, Object>> inputs = SavedGames.playOn(game, 2);
        for (String keys : List.of(
                "booster: '" + booster + (booster.equals("dice") ? "'" : "', at: [3, 3]"), "booster: 'extra'")) {
            tryToPlay(game, "{type: 'booster', " + keys + "}").ifPresent(inputs::add);
            inputs.addAll(SavedGames.playOn(game, Integer.MAX_VALUE));
        }
        return inputs;
    }

    private static Optional<Map<String, Object>> tryToPlay(Game game, String text) {
        try {
            Input input = game.readInput(Trees.parse(text));
            game.play(input);
            return Optional.of(input.toTree());
        } catch (Refusal notHere) {
            return Optional.empty();
        }
    }

    private static List<String> emptyTables(JdbcClient sql) {
        return sql
                .sql("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> sql.sql("SELECT NOT EXISTS (SELECT FROM " + table + ")")
                        .query(Boolean.class)
                        .single())
                .toList();
    }

    private static void backUp(SqlDumpWriter dump, Path file) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            dump.writeTo(out);
        }
    }
}
