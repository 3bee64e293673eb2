package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LevelReleasesTest {
    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    LevelReleasesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @Test
    void aDraftGoesOutOnTimeAsItWasCheckedAndLaterWorkStaysADraft() {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        assertThat(schedule(level).ok().get("publishAt").isString()).isTrue();
        level.save("{rows: 'half done'}").ok();

        pass(59);
        player.get("levels/" + level.id()).problem(404, "no_such_level");
        pass(2);

        assertThat(level.current().get("published")).isEqualTo(Client.json(RemoteLevel.EASY));
        assertThat(level.current().at("/draft/rows").asString()).isEqualTo("half done");
        assertThat(level.current().get("publishAt").isNull()).isTrue();
        assertThat(server.admin()
                        .get("admin/audit?action=level.publish&subject=" + level.id())
                        .ok()
                        .findValues("admin"))
                .extracting(JsonNode::asString)
                .containsExactly("(server)");
    }

    @Test
    void aChapterGoesOutWholeInItsOrderAndOnceHoweverOftenItIsSentOrLookedAt() {
        String name = RemoteCalendar.newId();
        String chapter =
                "{name: '%s', override: true, at: '%s', levels: [{name: 'Test B', moves: 3}, {name: 'Test A', moves: 4}]}"
                        .formatted(name, calendar.in(Duration.ofHours(1)));
        JsonNode ids = server.admin().post("admin/chapters", chapter).ok().get("levels");
        assertThat(server.admin().post("admin/chapters", chapter).ok().get("levels"))
                .isEqualTo(ids);
        assertThat(server.admin().get("admin/releases").ok().findValues("chapter"))
                .filteredOn(shown -> shown.asString().equals(name))
                .hasSize(2);
        RemoteLevel.published(server.admin(), RemoteLevel.EASY);

        server.passTime(Duration.ofMinutes(61));
        AtOnce.times(3, node -> {
            server.bean(LevelReleases.class).publishDue();
            return node;
        });

        assertThat(server.admin()
                        .get("admin/level-order/match")
                        .ok()
                        .get("levels")
                        .valueStream()
                        .toList())
                .endsWith(ids.get(0), ids.get(1));
        assertThat(server.admin()
                        .get("admin/levels/" + ids.get(0).asString() + "/revisions")
                        .ok()
                        .get("items"))
                .hasSize(1);
    }

    @Test
    void whatAnAdminDoesMeanwhileCallsTheReleaseOff() {
        List<RemoteLevel> levels = Stream.generate(() -> RemoteLevel.published(server.admin(), RemoteLevel.EASY))
                .limit(4)
                .toList();
        levels.forEach(level -> {
            level.save("{moves: 7}").ok();
            schedule(level).ok();
        });

        server.admin().delete("admin/releases/" + levels.get(0).id()).ok();
        server.admin().overwriting().delete(levels.get(1).path() + "/draft").ok();
        levels.get(2).act("retire", "{}").ok();
        levels.get(3).save("{moves: 8}").ok();
        levels.get(3).act("publish", "{override: true}").ok();
        pass(61);

        assertThat(levels)
                .extracting(level -> level.current().at("/published/moves").asInt())
                .containsExactly(30, 30, 30, 8);
        server.admin().delete("admin/releases/" + levels.get(0).id()).problem(404, "no_such_release");
    }

    @Test
    void aTimeThatHasPassedOrALevelWithFaultsIsRefusedNow() {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        for (String time : List.of("2020-01-01T00:00:00Z", "soon")) {
            assertThat(level.act("publish", "{at: '" + time + "'}")
                            .problem(400, "invalid_request")
                            .at("/faults/0/path")
                            .asString())
                    .isEqualTo("at");
        }
        level.save("{rows: 'half done'}").ok();
        schedule(level).problem(422, "bad_level");
    }

    private Answer schedule(RemoteLevel level) {
        return level.act("publish", "{override: true, at: '" + calendar.in(Duration.ofHours(1)) + "'}");
    }

    private void pass(int minutes) {
        server.passTime(Duration.ofMinutes(minutes));
        server.bean(LevelReleases.class).publishDue();
    }
}
