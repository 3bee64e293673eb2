package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LevelOrderTest {
    private static final String ORDER = "admin/level-order/match";

    private final TestServer server;
    private final Client admin;
    private final Client player;
    private final List<RemoteLevel> levels = new ArrayList<>();

    /** The player has won the first of four levels at the end of the list. */
    LevelOrderTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        admin = server.admin();
        for (int i = 0; i < 4; i++) {
            levels.add(RemoteLevel.published(admin, RemoteLevel.EASY));
        }
        server.unlock(player, levels.get(0).id());
    }

    @Test
    void aLevelInsertedAheadLocksNothingAndLaterPlayersMustWinIt() {
        RemoteLevel inserted = insertBefore(levels.get(1));
        assertThat(unlocked(player)).contains(inserted.id(), id(1)).doesNotContain(id(2));

        Client later = server.stranger().asGuest();
        server.unlock(later, id(0));
        later.post("games", Map.of("level", id(1))).problem(403, "level_locked");
        inserted.isWonBy(later);
        assertThat(unlocked(later)).contains(id(1));
    }

    @Test
    void aWinWhileAChangeIsUncommittedKeepsWhatItUnlocked() {
        RemoteLevel inserted = RemoteLevel.draft(admin, RemoteLevel.EASY);
        ExportedLevel stored = new ExportedLevel(inserted.id(), LevelStatus.PUBLISHED, Map.of("moves", 5), null);
        List<String> order = order();
        order.add(order.indexOf(id(2)), inserted.id());

        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            server.bean(LevelOrderHistory.class).recording(() -> {
                server.bean(LevelPublisher.class).put(stored);
                server.bean(LevelOrder.class)
                        .place(
                                server.bean(LevelRepository.class)
                                        .findById(inserted.id())
                                        .orElseThrow(),
                                id(2));
            });
            levels.get(1).isWonBy(player);
            assertThat(unlocked(player)).contains(id(2));
        });

        assertThat(order()).isEqualTo(order);
        assertThat(unlocked(player)).contains(inserted.id(), id(2));
    }

    @Test
    void levelsInsertedBehindAPlayerAreOpenToThem() {
        levels.get(1).isWonBy(player);
        List<String> inserted = List.of(
                insertBefore(levels.get(1)).id(), insertBefore(levels.get(1)).id());
        assertThat(unlocked(player)).containsAll(inserted);
    }

    @Test
    void retiringTheNextLevelOpensTheOneAfterAndItReturnsToItsPlace() {
        List<String> before = order();
        levels.get(1).act("retire", "{}").ok();
        assertThat(unlocked(player)).contains(id(2)).doesNotContain(id(1), id(3));
        levels.get(1).act("publish", "{}").ok();
        assertThat(order()).isEqualTo(before);
        assertThat(unlocked(player)).contains(id(1)).doesNotContain(id(2));
    }

    @Test
    void puttingAnOrderBackTakesBackWhatItOpenedExceptFromThoseWhoHaveBegunIt(Client beginner, Client bystander) {
        List<String> before = order();
        Set<String> hadUnlocked = unlocked(player);
        List<String> slip = new ArrayList<>(before);
        Collections.rotate(slip, 1);

        admin.overwriting().put(ORDER, Map.of("levels", slip)).ok();
        assertThat(unlocked(bystander)).contains(id(3), RemoteGame.FIRST_LEVEL);
        RemoteGame.start(beginner, id(3));
        admin.overwriting().put(ORDER, Map.of("levels", before)).ok();

        assertThat(unlocked(player)).isEqualTo(hadUnlocked);
        assertThat(unlocked(bystander)).containsExactlyInAnyOrder(RemoteGame.FIRST_LEVEL, RemoteGame.POOL_TUTORIAL);
        bystander.post("games", Map.of("level", id(3))).problem(403, "level_locked");
        assertThat(unlocked(beginner)).contains(id(3));
    }

    @Test
    void soDoesPuttingItBackAfterSeveralSlips() {
        List<String> before = order();
        Set<String> hadUnlocked = unlocked(player);
        List<String> slip = new ArrayList<>(before);
        Random dice = new Random(13);
        for (int change = 0; change < 4; change++) {
            Collections.shuffle(slip, dice);
            admin.overwriting().put(ORDER, Map.of("levels", slip)).ok();
        }

        admin.overwriting().put(ORDER, Map.of("levels", before)).ok();

        assertThat(unlocked(player)).isEqualTo(hadUnlocked);
    }

    @Test
    void anImportGoesThroughWhileLevelsAreBeingPublished() {
        AtOnce.times(
                2,
                job -> IntStream.range(0, 15)
                        .mapToObj(round -> job == 0
                                ? RemoteLevel.published(admin, RemoteLevel.EASY)
                                : admin.postRaw("admin/imports?dryRun=true", "{\"moves\": 9}")
                                        .ok())
                        .toList());
    }

    @Test
    void retiringAWonLevelKeepsItsStars() {
        levels.get(1).isWonBy(player);
        JsonNode stars = player.get("me").ok().get("stars");
        levels.get(1).act("retire", "{}").ok();
        assertThat(player.get("me").ok().get("stars")).isEqualTo(stars);
    }

    @Test
    void aNewLastPoolLevelLeavesEndlessPlayOpen() {
        server.addLevel(player, "{mode: 'pool'}");
        RemoteLevel.published(admin, "{mode: 'pool'}");
        assertThat(player.get("endless").ok().get("unlocked").asBoolean()).isTrue();
    }

    @Test
    void onlyAChangeThatPutsSomethingBackLocksALevelAndNeverOneThatWasWon() {
        Random dice = new Random(6);
        Set<List<String>> formerPairs = new HashSet<>();
        Set<String> won = new HashSet<>();
        int newOrders = 0;
        for (int change = 0; change < 40; change++) {
            RemoteLevel level = levels.get(dice.nextInt(levels.size()));
            List<String> order = order();
            Set<List<String>> pairs = pairsIn(order);
            Set<String> had = unlocked(player);
            if (!order.contains(level.id())) {
                level.act("publish", "{}").ok();
            } else if (change % 4 == 0) {
                levels.add(insertBefore(level));
            } else if (change % 4 == 1) {
                level.act("retire", "{}").ok();
            } else if (change % 4 == 2) {
                order.remove(level.id());
                order.add(level.id());
                admin.overwriting().put(ORDER, Map.of("levels", order)).ok();
            } else if (had.contains(level.id())) {
                level.isWonBy(player);
                won.add(level.id());
            }

            formerPairs.addAll(pairs);
            boolean putsBack =
                    pairsIn(order()).stream().anyMatch(pair -> !pairs.contains(pair) && formerPairs.contains(pair));
            newOrders += putsBack ? 0 : 1;
            assertThat(order()).filteredOn((putsBack ? won : had)::contains).isSubsetOf(unlocked(player));
        }
        assertThat(newOrders).isGreaterThan(20);
    }

    @Test
    void anOrderNamesEachPublishedLevelOnceAndPlayersSeeIt() {
        Client reader = admin.having(admin.get(ORDER));
        List<String> order = order();
        Collections.swap(order, order.size() - 1, order.size() - 2);
        assertThat(reader.put(ORDER, Map.of("levels", order.subList(1, order.size())))
                        .problem(400, "invalid_request")
                        .get("detail")
                        .asString())
                .contains("Leaves out " + RemoteGame.FIRST_LEVEL);
        reader.put(ORDER, Map.of("levels", order)).ok();
        assertThat(player.get("levels/" + id(2)).ok().get("number").asInt()).isEqualTo(order.size());
        reader.put(ORDER, Map.of("levels", order)).problem(412, "changed_meanwhile");
    }

    private RemoteLevel insertBefore(RemoteLevel follower) {
        RemoteLevel level = RemoteLevel.draft(admin, RemoteLevel.EASY);
        level.act("publish", "{before: '" + follower.id() + "'}").ok();
        assertThat(order()).containsSequence(level.id(), follower.id());
        return level;
    }

    private static Set<List<String>> pairsIn(List<String> order) {
        return IntStream.range(0, order.size())
                .mapToObj(
                        place -> List.of(order.get(place), place + 1 < order.size() ? order.get(place + 1) : "the end"))
                .collect(Collectors.toSet());
    }

    private String id(int index) {
        return levels.get(index).id();
    }

    private List<String> order() {
        return admin.get(ORDER)
                .ok()
                .get("levels")
                .valueStream()
                .map(JsonNode::asString)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static Set<String> unlocked(Client player) {
        Set<String> ids = new HashSet<>();
        for (String page = "levels"; page != null; ) {
            JsonNode answer = player.get(page).ok();
            answer.get("items")
                    .valueStream()
                    .filter(level -> level.get("unlocked").asBoolean())
                    .forEach(level -> ids.add(level.get("id").asString()));
            page = answer.get("next").stringValue(null);
        }
        return ids;
    }
}
