package dev.gemfall.server.standing.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Campaign;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class GardenTest {
    private static final String PLACE = "place: {x: 0, y: 0, width: 100, height: 100}";
    private static final String BENCH = "{id: 'bench', name: 'Bench', cost: 1, looks: 3, " + PLACE + "}";
    private static final String WELL = "{id: 'well', name: 'Well', cost: 2, " + PLACE + "}";
    private static final String BOAT = "{id: 'boat', name: 'Boat', cost: 3, " + PLACE + "}";

    private final TestServer server;
    private final Client player;

    GardenTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    private static String planWithYard(String tasks) {
        return "{areas: [{id: 'yard', name: 'Yard', chest: {contents: {coins: 70, bomb: 1}}, tasks: [" + tasks + "]},"
                + "{id: 'lake', name: 'Lake', chest: {contents: {coins: 5}}, tasks: [" + BOAT + "]}],"
                + "starChest: {cost: 2, contents: {rocket: 1}}}";
    }

    private void withSmallGarden(int stars, Runnable test) {
        server.bringTo(player, stars + 1);
        server.withSetting("garden", planWithYard(BENCH + "," + WELL), test);
    }

    private Answer replan(String plan) {
        return server.admin().overwriting().put("admin/settings/garden", plan);
    }

    private Answer build(String task) {
        return player.post("me/garden/" + task, "{}");
    }

    private JsonNode garden() {
        return player.get("me/garden").ok();
    }

    @Test
    void theFirstWinPaysForTheFirstTaskAndSpendingLowersNoRank() {
        String first = garden().at("/tasks/0/id").asString();
        assertThat(build(first).problem(409, "not_enough_stars").get("missing").asInt())
                .isEqualTo(1);
        RemoteGame.startRanked(player, RemoteGame.FIRST_LEVEL).playRanked();
        JsonNode rank = player.get("leaderboards/overall/around-me").ok();

        JsonNode built = player.send("POST", "me/garden/" + first, BodyPublishers.noBody())
                .ok();

        assertThat(built.at("/tasks/0/built").asBoolean()).isTrue();
        assertThat(built).isEqualTo(garden());
        JsonNode me = player.get("me").ok();
        assertThat(Stream.of(built.get("stars"), me.get("spareStars"), me.get("stars"))
                        .map(JsonNode::asInt))
                .containsExactly(2, 2, 3);
        assertThat(player.get("leaderboards/overall/around-me").ok()).isEqualTo(rank);
    }

    @Test
    void theShippedBoardsAtTwoStarsPayForEightAreasWhoseArtAndSoundsExist() throws IOException {
        JsonNode garden = garden();
        JsonNode skin = player.get("/skin/skin.json").ok();
        List<String> sprites = new ArrayList<>();
        for (JsonNode area : garden.get("areas")) {
            sprites.addAll(List.of(
                    "area-" + area.get("id").asString(),
                    "area-" + area.get("id").asString() + "-bare"));
            assertThat(garden.get("tasks").valueStream())
                    .filteredOn(task -> task.get("area").equals(area.get("id")))
                    .hasSizeGreaterThanOrEqualTo(6)
                    .anyMatch(task -> task.get("looks").asInt() == 3);
        }
        Set<JsonNode> sounds = new HashSet<>();
        for (JsonNode task : garden.get("tasks")) {
            String name = "task-" + task.get("id").asString();
            sprites.addAll(List.of(name + "-before", name, name + "-2", name + "-3")
                    .subList(0, 1 + task.get("looks").asInt()));
            sounds.add(skin.required("sounds").required(name));
        }

        assertThat(garden.get("areas")).hasSize(8);
        assertThat(skin.get("sprites").propertyNames()).containsAll(sprites);
        assertThat(sounds).hasSameSizeAs(garden.get("tasks"));
        assertThat(garden.get("tasks")
                        .valueStream()
                        .mapToInt(task -> task.get("cost").asInt())
                        .sum())
                .isLessThanOrEqualTo(2 * Campaign.documents().size());
    }

    @Test
    void areasComeInOrderAndEachGivesItsChestOnce() {
        withSmallGarden(6, () -> {
            build("boat").problem(409, "area_locked");
            build("chest-1").problem(409, "area_locked");
            assertThat(build("well").ok().get("opened").isNull()).isTrue();

            JsonNode finished = build("bench").ok();

            assertThat(finished.get("opened")).isEqualTo(Client.json("{coins: 70, bomb: 1}"));
            assertThat(finished.get("area").asString()).isEqualTo("lake");
            assertThat(build("bench").ok().get("opened").isNull()).isTrue();
            assertThat(List.of(
                            player.earned(),
                            player.stock("bomb"),
                            garden().get("stars").asInt()))
                    .containsExactly(70, 1, 3);
        });
    }

    @Test
    void aLookIsChosenAndChangedForNothing() {
        withSmallGarden(3, () -> {
            assertThat(player.post("me/garden/bench", "{look: 2}")
                            .ok()
                            .at("/tasks/0/look")
                            .asInt())
                    .isEqualTo(2);
            assertThat(build("bench").ok().at("/tasks/0/look").asInt()).isEqualTo(2);
            assertThat(player.post("me/garden/bench", "{look: 3}")
                            .ok()
                            .at("/tasks/0/look")
                            .asInt())
                    .isEqualTo(3);
            player.post("me/garden/well", "{look: 2}").problem(400, "invalid_request");
            build("castle").problem(404, "no_such_task");

            assertThat(garden().get("stars").asInt()).isEqualTo(2);
        });
    }

    @Test
    void afterTheLastAreaStarsFillChests() {
        withSmallGarden(11, () -> {
            List.of("bench", "well", "boat").forEach(task -> build(task).ok());
            build("chest-2").problem(404, "no_such_task");

            assertThat(build("chest-1").ok().get("opened")).isEqualTo(Client.json("{rocket: 1}"));
            assertThat(build("chest-1").ok().at("/starChest/id").asString()).isEqualTo("chest-2");
            build("chest-2").ok();
            build("chest-3").problem(409, "not_enough_stars");

            assertThat(List.of(player.stock("rocket"), garden().get("stars").asInt()))
                    .containsExactly(2, 1);
        });
    }

    @Test
    void aCostThatThePlayerWasNotShownIsNotPaid() {
        withSmallGarden(3, () -> {
            assertThat(player.post("me/garden/well", "{expectedCost: 1}")
                            .problem(409, "price_changed")
                            .get("price")
                            .asInt())
                    .isEqualTo(2);

            assertThat(player.post("me/garden/well", "{expectedCost: 2}")
                            .ok()
                            .get("stars")
                            .asInt())
                    .isEqualTo(1);
        });
    }

    @Test
    void requestsAtOnceSpendNoStarTwice() {
        withSmallGarden(2, () -> {
            List<CompletableFuture<Answer>> sent = Stream.of("bench", "well", "bench", "well", "bench", "well")
                    .map(task -> CompletableFuture.supplyAsync(() -> build(task), work -> new Thread(work).start()))
                    .toList();

            assertThat(sent.stream().map(answer -> answer.join().status()))
                    .containsExactlyInAnyOrder(200, 200, 200, 409, 409, 409);
            assertThat(garden().findValues("built"))
                    .filteredOn(JsonNode::asBoolean)
                    .hasSize(1);
        });
    }

    @Test
    void anAdminsChangesTakeNoStarsAndLoseNoChest() {
        withSmallGarden(6, () -> {
            build("well").ok();
            replan(planWithYard(BENCH + "," + WELL.replace("cost: 2", "cost: 5")))
                    .ok();
            assertThat(garden().get("stars").asInt()).isEqualTo(4);

            replan(planWithYard(BENCH)).ok();
            assertThat(garden().get("stars").asInt()).isEqualTo(6);

            replan(planWithYard(WELL)).ok();
            assertThat(build("boat").ok().get("opened")).isEqualTo(Client.json("{coins: 75, bomb: 1}"));
        });
    }

    @Test
    void savingWarnsOfMissingPicturesAndIsAuditedByIds() {
        withSmallGarden(0, () -> {
            JsonNode saved = replan(planWithYard(WELL.replace("cost: 2", "cost: 5") + "," + BENCH))
                    .ok();

            assertThat(saved.get("warnings").findValuesAsString("path"))
                    .containsExactly("yard", "lake", "well", "bench", "bench", "bench", "boat");
            assertThat(server.admin()
                            .get("admin/audit?limit=1")
                            .ok()
                            .at("/items/0/details")
                            .propertyNames())
                    .containsExactly("areas.yard.tasks.well.cost", "areas.yard.order");
        });
    }

    @Test
    void aFaultyPlanIsRefusedWithEveryFault() {
        String faulty = "{id: 'chest-1', name: ' ', cost: 0, looks: 4, colour: 1, place: {x: 700, y: 0, width: 100}}";

        assertThat(replan(planWithYard(faulty + "," + BOAT))
                        .problem(422, "bad_setting")
                        .findValuesAsString("path"))
                .containsExactlyInAnyOrder(
                        "areas[0].tasks[0].id",
                        "areas[0].tasks[0].name",
                        "areas[0].tasks[0].cost",
                        "areas[0].tasks[0].looks",
                        "areas[0].tasks[0].colour",
                        "areas[0].tasks[0].place.x",
                        "areas[0].tasks[0].place.height",
                        "areas[1].tasks[0].id");
        assertThat(replan(planWithYard("")).problem(422, "bad_setting").findValuesAsString("path"))
                .containsExactly("areas[0].tasks");
        assertThat(replan(planWithYard(BENCH).replace("rocket", "'set:gold'"))
                        .problem(422, "bad_setting")
                        .findValuesAsString("path"))
                .containsExactly("starChest.contents.set:gold");
    }
}
