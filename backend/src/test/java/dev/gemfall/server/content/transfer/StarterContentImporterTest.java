package dev.gemfall.server.content.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class StarterContentImporterTest {
    private final TestServer server;
    private final List<ListedLevel> levels;

    StarterContentImporterTest(TestServer server) {
        this.server = server;

        levels = server.bean(LevelCatalogue.class).list().after(0, 1000).stream()
                .filter(level -> !level.id().contains("test-"))
                .toList();
    }

    @Test
    void theServerVerifiesAWholeGameOfEach(Client player) {
        for (ListedLevel level : levels) {
            server.unlock(player, level.id());
            RemoteGame game = RemoteGame.start(player, level.id());
            List<Map<String, Object>> inputs = game.botInputs();
            server.passTime(Duration.ofMinutes(10));

            assertThat(game.sendAll(inputs).at("/state/hash").asString())
                    .as(level.id())
                    .isEqualTo(game.hashAfter(inputs));
        }
    }

    @Test
    void eachBoardsFileIsNamedAfterItsLevel() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("../db/content/levels"))) {
            assertThat(files.map(file -> file.getFileName().toString()).sorted())
                    .containsExactlyElementsOf(matchLevels().stream()
                            .map(level -> "%02d-%s.json".formatted(level.number(), level.id()))
                            .toList());
        }
    }

    @Test
    void anUpgradeAddsWhatIsNewAndOverwritesNoEdit() {
        Client admin = server.admin().overwriting();
        RemoteLevel edited = new RemoteLevel(admin, levels.get(5).id());
        RemoteLevel retired = new RemoteLevel(admin, levels.get(6).id());
        edited.save(RemoteLevel.EASY).ok();
        edited.act("publish", "{}").ok();
        retired.act("retire", "{}").ok();
        server.withSetting("economy", "{coinsPerWin: 77}", () -> {
            admin.delete("admin/settings/shop/dice").ok();
            admin.put("admin/settings/object-sets/sweets", "{shop: {price: 1}, levels: ['a']}")
                    .ok();
            JsonNode before = admin.get("admin/export").ok();
            // As if the last release had had one set less.
            server.sql()
                    .sql("UPDATE setting SET document = document::jsonb #- '{objects,-1}' WHERE name = 'object-sets'")
                    .update();
            server.sql().sql("DELETE FROM starter_content").update();

            server.bean(StarterContentImporter.class).afterPropertiesSet();

            assertThat(admin.get("admin/export").ok()).isEqualTo(before);
        });
        edited.act("rollback", "{revision: " + levels.get(5).revisionId() + "}").ok();
        retired.act("publish", "{}").ok();
        assertThat(new StarterContentImporterTest(server).levels).isEqualTo(levels);
    }

    private List<ListedLevel> matchLevels() {
        return levels.stream().filter(level -> level.mode().equals("match")).toList();
    }
}
