package dev.gemfall.server.game.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class DailyChallengeTest {
    private static final List<JsonNode> DICE = List.of(Client.json("{type: 'booster', booster: 'dice', tick: 0}"));

    private final TestServer server;
    private final Client player;
    private final Client rival;
    private final String day;

    DailyChallengeTest(TestServer server, Client player, Client rival) {
        this.server = server;
        this.player = player;
        this.rival = rival;
        server.startNextDay();
        day = player.get("daily-challenge").ok().get("date").asString();
        server.makeChallenge(RemoteGame.FIRST_LEVEL);
    }

    @Test
    void everybodyGetsOneSeedAndOnlyTheFirstAttemptRanksAndPaysWithoutHelp() {
        RemoteGame first = RemoteGame.startRanked(player, "daily");
        RemoteGame givenUp = RemoteGame.startRanked(rival, "daily");
        givenUp.send(0, givenUp.botInputs().subList(0, 1)).ok();
        assertThat(List.of(
                        first.started().get("seed").asInt(),
                        givenUp.started().get("seed").asInt()))
                .containsOnly(77);
        assertThat(player.lives()).isEqualTo(5);
        first.send(0, DICE).problem(422, "unaided_only");
        player.get(first.path() + "/hint").problem(403, "unaided_only");
        JsonNode result = first.playRanked();
        assertThat(result.at("/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        JsonNode board = rival.get("leaderboards/daily").ok();
        assertThat(board.at("/items/0/score")).isEqualTo(result.at("/state/score"));
        assertThat(player.get("levels/morning-dew").ok().get("unlocked").asBoolean())
                .isFalse();

        RemoteGame again = RemoteGame.startRanked(rival, "daily");
        assertThat(again.sendAll(again.botInputs()).at("/reward/coins").asInt()).isZero();
        assertThat(rival.get("leaderboards/daily").ok()).isEqualTo(board);
        assertThat(rival.get("daily-challenge").ok().get("attempted").asBoolean())
                .isTrue();
        RemoteGame.startRanked(rival, "daily").send(0, DICE).ok();
    }

    @Test
    void eachPlayerHasTheirOwnDrawsAndCannotUseAnothersInputs() {
        server.withDifferentSeeds(() -> {
            RemoteGame original = RemoteGame.startRanked(rival, "daily");
            original.playRanked();
            JsonNode inputs = original.current().get("inputs");
            RemoteGame copy = RemoteGame.startRanked(player, "daily");

            assertThat(copy.started().get("state")).isEqualTo(original.started().get("state"));
            copy.send(0, inputs.valueStream().toList()).problem(422, "made_up_draw");
            JsonNode move = ((ObjectNode) inputs.get(0).deepCopy()).without("draw");
            assertThat(copy.send(0, List.of(move)).ok().at("/draws/0")).isNotEqualTo(inputs.at("/0/draw"));
        });
    }

    @Test
    void anAppThatDoesNotAskForARankedTryIsPaidAndNotRanked() {
        RemoteGame game = RemoteGame.start(player, "daily");

        assertThat(game.sendAll(game.botInputs()).at("/reward/coins").asInt()).isPositive();
        assertThat(player.get("leaderboards/daily").ok().get("items")).isEmpty();
        assertThat(RemoteGame.startRanked(player, "daily")
                        .started()
                        .get("ranked")
                        .asBoolean())
                .isFalse();
    }

    @Test
    void aTimedLevelIsNeverDrawn() {
        server.withDifferentSeeds(() -> {
            LevelList levels = server.bean(LevelCatalogue.class).list();
            assertThat(levels.ofMode("match")).anyMatch(level -> level.outline().timed());
            for (int draw = 0; draw < levels.ofMode("match").size(); draw++) {
                server.sql()
                        .sql("DELETE FROM challenge WHERE day = CAST(? AS date)")
                        .param(day)
                        .update();
                assertThat(player.get("daily-challenge")
                                .ok()
                                .at("/level/seconds")
                                .asInt())
                        .isZero();
                server.bean(SeedSource.class).next();
            }
        });
    }

    @Test
    void theRankedTryComesAgainUntilItHasAMoveAlsoOnAnotherDevice() {
        Client laptop =
                server.stranger().signedIn(player.register().at("/player/name").asString(), Client.PASSWORD);
        RemoteGame first = RemoteGame.startRanked(player, "daily");
        assertThat(RemoteGame.startRanked(player, "daily").id()).isEqualTo(first.id());
        player.delete(first.path()).ok();
        assertThat(player.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();

        RemoteGame again = RemoteGame.startRanked(laptop, "daily");
        again.playRanked();

        assertThat(again.id()).isEqualTo(first.id());
        assertThat(player.earned()).isPositive();
        assertThat(rival.get("leaderboards/daily").ok().get("items")).hasSize(1);
    }

    @Test
    void aTryThatIsFinishedAfterPractisingPaysButDoesNotRank() {
        RemoteGame ranked = RemoteGame.startRanked(player, "daily");
        ranked.send(0, ranked.botInputs().subList(0, 1)).ok();
        RemoteGame.startRanked(player, "daily").playHint();

        assertThat(ranked.playRanked().at("/reward/coins").asInt()).isPositive();
        assertThat(rival.get("leaderboards/daily").ok().get("items")).isEmpty();
    }

    @Test
    void aRetiredLevelGivesWayToAnotherAlsoForOneWhoHadOnlyLookedAtIt() {
        RemoteLevel level = RemoteLevel.published(server.admin(), RemoteLevel.EASY);
        server.makeChallenge(level.id());
        RemoteGame.startRanked(player, "daily");

        level.act("retire", "{}").ok();

        List<String> drawn = AtOnce.times(
                4, any -> rival.get("daily-challenge").ok().get("levelId").asString());
        JsonNode game = RemoteGame.startRanked(player, "daily").started();
        assertThat(drawn).containsOnly(game.get("levelId").asString()).doesNotContain(level.id());
        assertThat(game.at("/terms/unaided").asBoolean()).isTrue();
    }

    @Test
    void aChallengeThatIsDrawnAgainRanksOnlyScoresOfItsNewBoardAndGivesEverybodyATry() {
        RemoteLevel level = RemoteLevel.published(server.admin(), RemoteLevel.EASY);
        server.makeChallenge(level.id());
        RemoteGame first = RemoteGame.startRanked(player, "daily");
        RemoteGame late = RemoteGame.startRanked(rival, "daily");
        first.playRanked();

        level.act("retire", "{}").ok();

        assertThat(player.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();
        assertThat(late.current().get("ranked").asBoolean()).isFalse();
        late.sendAll(new RemoteGame(rival, late.current()).botInputs());
        assertThat(player.get("leaderboards/daily").ok().get("items")).isEmpty();
        RemoteGame second = RemoteGame.startRanked(player, "daily");
        second.playRanked();
        assertThat(player.get("leaderboards/daily").ok().get("items")).hasSize(1);
    }

    @Test
    void replaysShowOnlyAfterMidnightWhenNoMoreGamesRank() {
        RemoteGame game = RemoteGame.startRanked(player, "daily");
        RemoteGame late = RemoteGame.startRanked(rival, "daily");
        game.playRanked();
        assertThat(rival.get("leaderboards/" + day).ok().at("/items/0/replay").isNull())
                .isTrue();
        rival.get("replays/" + game.id()).problem(403, "replay_hidden");

        server.startNextDay();
        late.playRanked();
        assertThat(rival.get("leaderboards/" + day).ok().findValuesAsString("replay"))
                .containsExactly(game.id());
        assertThat(rival.get("replays/" + game.id()).ok().get("inputs"))
                .isEqualTo(game.current().get("inputs"));
        assertThat(rival.get("leaderboards/daily").ok().get("items")).isEmpty();
        assertThat(rival.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();
    }
}
