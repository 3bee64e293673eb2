package dev.gemfall.server.content.road;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.generator.GeneratedLevel;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.generator.ImpossibleOrder;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelValidator;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import tools.jackson.databind.JsonNode;

/**
 * On a server of its own. The first test has the server's own keeper and generator. The others stop those, and run
 * nodes by hand whose generator takes no time.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RoadTest {
    private static TestServer server;

    private final Client admin = server.admin().overwriting();
    private final Client player = server.stranger().asGuest();
    private final List<GenerationOrder> orders = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void start() throws IOException {
        server = TestServer.with(Map.of("gemfall.road.every", "1d"));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @AfterEach
    void leaveOnlyTheCampaign() {
        server.bean(RoadKeeper.class).stop();
        server.sql().sql("""
                DELETE FROM progress;
                UPDATE level SET status = CASE WHEN id ~ '^(road|test)-' THEN 'RETIRED' ELSE 'PUBLISHED' END;
                UPDATE road SET taken_by = NULL, taken_until = DEFAULT, failures = 0""").update();
        set("{enabled: true}");
    }

    @Test
    @Order(1)
    void theKeeperLooksAfterAWinAChangeOfTheSettingAndARetirement() throws Exception {
        assertThat(admin.get("admin/settings/road").ok()).isEqualTo(Client.json("{enabled: true}"));
        RemoteLevel last = new RemoteLevel(admin, idOf(80));
        last.save(RemoteLevel.EASY).ok();
        last.act("publish", "{override: true}").ok();
        // Each look then makes one level, and not twenty.
        set("{enabled: true, mostLevels: 81}");
        assertThat(sizeOnceLooked()).isEqualTo(80);
        server.unlock(player, last.id());

        last.isWonBy(player);

        assertThat(sizeOnceLooked()).isEqualTo(81);
        assertThat(player.get("levels/road-81").ok().get("chapter").asString()).isEqualTo("Garden 2");
        RemoteGame.start(player, "road-81").playHint();

        new RemoteLevel(admin, "road-81").act("retire", "{}").ok();
        assertThat(sizeOnceLooked()).isEqualTo(81);
        assertThat(idOf(81)).isEqualTo("road-82");
        assertThat(tilesOf("road-82")).isNotEqualTo(tilesOf("road-81"));

        set("{enabled: false}");
        new RemoteLevel(admin, "road-82").act("retire", "{}").ok();
        assertThat(sizeOnceLooked()).isEqualTo(80);
        set("{enabled: true, mostLevels: 81}");
        assertThat(sizeOnceLooked()).isEqualTo(81);
    }

    @Test
    void twoChaptersFollowThatOfTheFurthestPlayer() {
        assertThat(List.of(59, 60, 69, 70, 100))
                .map(won -> {
                    server.unlock(player, idOf(won));
                    node().catchUp(this::generate);
                    return levels().size();
                })
                .containsExactly(80, 90, 90, 100, 130);

        assertThat(levels().subList(80, 130).stream()
                        .map(level -> level.outline().writtenChapter())
                        .distinct())
                .containsExactly("Garden 2", "Orchard 2", "Pond 2", "Greenhouse 2", "Seaside 2");
        JsonNode entry = admin.get("admin/audit?action=road&limit=1").ok().at("/items/0");
        assertThat(entry.get("admin").asString()).isEqualTo("(server)");
        assertThat(entry.at("/details/levels/0").asString()).isEqualTo(idOf(121));
    }

    @Test
    void aBannedPlayerDoesNotCountButAnAdminDoes() {
        server.unlock(player, idOf(60));
        admin.put("admin/players/" + player.id() + "/ban", "{reason: 'Scripted play'}")
                .ok();
        node().catchUp(this::generate);
        assertThat(orders).isEmpty();

        server.unlock(admin, idOf(60));
        node().catchUp(this::generate);
        assertThat(levels()).hasSize(90);
    }

    @Test
    void aShortListGetsOnlyWhatItTeaches() {
        server.sql()
                .sql("UPDATE level SET status = 'RETIRED' WHERE mode = 'match' AND position > ?")
                .param(levels().get(11).position())
                .update();

        node().catchUp(this::generate);

        assertThat(levels()).hasSize(30);
        assertThat(orders.stream()
                        .flatMap(order -> order.things().stream())
                        .map(thing -> thing.word())
                        .distinct())
                .containsExactlyInAnyOrder("bomb", "grass", "box", "cherry");
    }

    @Test
    void whileOneNodeMakesAChapterItHoldsNoConnectionAndAnotherMakesNone() {
        server.unlock(player, idOf(60));

        node().catchUp(order -> {
            assertThat(TransactionSynchronizationManager.getResourceMap()).isEmpty();
            node().catchUp(this::generate);
            assertThat(levels()).hasSize(80);
            return generate(order);
        });

        assertThat(orders).hasSize(10);
        assertThat(levels()).hasSize(90);
    }

    @Test
    void aNodeThatFallsSilentIsReplacedAndItsOwnChapterIsNotAddedToo() {
        server.unlock(player, idOf(60));
        RoadChapter late = server.bean(RoadPlanner.class).due().orElseThrow();
        assertThat(lease().take()).isTrue();

        server.passTime(RoadLease.LENGTH.plusSeconds(1));
        node().catchUp(this::generate);
        server.bean(RoadPublisher.class).publish(late, Collections.nCopies(10, Map.of("name", "Late")));

        assertThat(levels())
                .hasSize(90)
                .noneMatch(level -> level.name().written().equals("Late"));
    }

    @Test
    void aFullQueueLosesNoLevelAndTurningTheRoadOffPublishesNone() {
        server.unlock(player, idOf(60));
        RoadBuilder node = node();

        assertThatThrownBy(() -> node.catchUp(order -> {
                    if (orders.size() == 4) {
                        throw new Problem(ErrorCode.RATINGS_BUSY, "Full.");
                    }
                    return generate(order);
                }))
                .isInstanceOf(Problem.class);
        node.catchUp(order -> {
            set("{enabled: " + (orders.size() < 9) + "}");
            return generate(order);
        });

        assertThat(orders).hasSize(10).doesNotHaveDuplicates();
        assertThat(levels()).hasSize(80);
    }

    @Test
    void anImpossibleOrderGetsAFewSeedsAndAfterAPauseOthers() {
        server.unlock(player, idOf(60));
        Function<GenerationOrder, GeneratedLevel> failing = order -> {
            orders.add(order);
            throw new ImpossibleOrder("No room.");
        };

        node().catchUp(failing);
        node().catchUp(failing);
        assertThat(orders).hasSize(RoadBuilder.SEEDS_A_LEVEL);
        assertThat(admin.get("admin/audit?action=road.fail")
                        .ok()
                        .at("/items/0/details/reason")
                        .asString())
                .endsWith("No room.");

        server.passTime(RoadLease.PAUSE_AFTER_FAILURE.plusSeconds(1));
        node().catchUp(order -> orders.size() == RoadBuilder.SEEDS_A_LEVEL ? failing.apply(order) : generate(order));
        assertThat(levels()).hasSize(90);
        assertThat(orders).map(GenerationOrder::seed).doesNotHaveDuplicates();
    }

    @Test
    void anAdminsLevelKeepsItsId() {
        admin.post("admin/levels", "{id: 'road-700', level: {name: 'Mine'}}").ok();
        server.unlock(player, idOf(60));

        node().catchUp(this::generate);

        assertThat(idOf(81)).isEqualTo("road-701");
        admin.delete("admin/levels/road-700/draft").ok();
    }

    @Test
    void theSettingRefusesWhatItDoesNotKnow() {
        assertThat(admin.put("admin/settings/road", "{enabled: 'yes', mostLevels: 0, ahead: 3}")
                        .problem(422, "bad_setting")
                        .findValuesAsString("path"))
                .containsExactly("enabled", "mostLevels", "ahead");
    }

    private GeneratedLevel generate(GenerationOrder order) {
        orders.add(order);
        return new GeneratedLevel(
                Map.of("name", "Seed " + order.seed(), "moves", 20, "collect", "0:10"), order.winRate());
    }

    private static RoadBuilder node() {
        return new RoadBuilder(
                server.bean(RoadPlanner.class),
                lease(),
                server.bean(RoadPublisher.class),
                server.bean(LevelValidator.class));
    }

    private static RoadLease lease() {
        return new RoadLease(server.sql(), server.bean(Clock.class));
    }

    private void set(String setting) {
        admin.put("admin/settings/road", setting).ok();
    }

    private JsonNode tilesOf(String level) {
        return admin.get("admin/levels/" + level).ok().at("/published/tiles");
    }

    private static int sizeOnceLooked() throws Exception {
        server.bean(RoadKeeper.class).looked().get();
        return levels().size();
    }

    private static String idOf(int number) {
        return levels().get(number - 1).id();
    }

    private static List<ListedLevel> levels() {
        return server.bean(LevelCatalogue.class).list().ofMode("match");
    }
}
