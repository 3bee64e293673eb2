package dev.gemfall.server.game.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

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
        RemoteGame first = RemoteGame.start(player, "daily");
        RemoteGame givenUp = RemoteGame.start(rival, "daily");
        givenUp.send(0, givenUp.botInputs().subList(0, 1)).ok();
        assertThat(List.of(
                        first.started().get("seed").asInt(),
                        givenUp.started().get("seed").asInt()))
                .containsOnly(77);
        assertThat(player.lives()).isEqualTo(5);
        first.send(0, DICE).problem(422, "unaided_only");
        player.get(first.path() + "/hint").problem(403, "unaided_only");
        JsonNode result = first.sendAll(first.botInputs());
        assertThat(result.at("/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        JsonNode board = rival.get("leaderboards/daily").ok();
        assertThat(board.at("/items/0/score")).isEqualTo(result.at("/state/score"));
        assertThat(player.get("levels/morning-dew").ok().get("unlocked").asBoolean())
                .isFalse();

        RemoteGame again = RemoteGame.start(rival, "daily");
        assertThat(again.sendAll(again.botInputs()).at("/reward/coins").asInt()).isZero();
        assertThat(rival.get("leaderboards/daily").ok()).isEqualTo(board);
        assertThat(rival.get("daily-challenge").ok().get("attempted").asBoolean())
                .isTrue();
        RemoteGame.start(rival, "daily").send(0, DICE).ok();
    }

    @Test
    void theRankedTryComesAgainUntilItHasAMoveAlsoOnAnotherDevice() {
        Client laptop =
                server.stranger().signedIn(player.register().at("/player/name").asString(), Client.PASSWORD);
        RemoteGame first = RemoteGame.start(player, "daily");
        assertThat(RemoteGame.start(player, "daily").id()).isEqualTo(first.id());
        player.delete(first.path()).ok();
        assertThat(player.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();

        RemoteGame again = RemoteGame.start(laptop, "daily");
        again.sendAll(again.botInputs());

        assertThat(again.id()).isEqualTo(first.id());
        assertThat(player.earned()).isPositive();
        assertThat(rival.get("leaderboards/daily").ok().get("items")).hasSize(1);
    }

    @Test
    void aTryThatIsFinishedAfterPractisingPaysButDoesNotRank() {
        RemoteGame ranked = RemoteGame.start(player, "daily");
        ranked.send(0, ranked.botInputs().subList(0, 1)).ok();
        RemoteGame.start(player, "daily").playHint();

        assertThat(ranked.sendAll(ranked.botInputs()).at("/reward/coins").asInt())
                .isPositive();
        assertThat(rival.get("leaderboards/daily").ok().get("items")).isEmpty();
    }

    @Test
    void aRetiredLevelGivesWayToAnotherAlsoForOneWhoHadOnlyLookedAtIt() {
        RemoteLevel level = RemoteLevel.published(server.admin(), RemoteLevel.EASY);
        server.makeChallenge(level.id());
        RemoteGame.start(player, "daily");

        level.act("retire", "{}").ok();

        List<String> drawn = AtOnce.times(
                4, any -> rival.get("daily-challenge").ok().get("levelId").asString());
        JsonNode game = RemoteGame.start(player, "daily").started();
        assertThat(drawn).containsOnly(game.get("levelId").asString()).doesNotContain(level.id());
        assertThat(game.at("/terms/unaided").asBoolean()).isTrue();
    }

    @Test
    void aChallengeThatIsDrawnAgainRanksOnlyScoresOfItsNewBoardAndGivesEverybodyATry() {
        RemoteLevel level = RemoteLevel.published(server.admin(), RemoteLevel.EASY);
        server.makeChallenge(level.id());
        RemoteGame first = RemoteGame.start(player, "daily");
        RemoteGame late = RemoteGame.start(rival, "daily");
        first.sendAll(first.botInputs());

        level.act("retire", "{}").ok();

        assertThat(player.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();
        late.sendAll(late.botInputs());
        assertThat(player.get("leaderboards/daily").ok().get("items")).isEmpty();
        RemoteGame second = RemoteGame.start(player, "daily");
        second.sendAll(second.botInputs());
        assertThat(player.get("leaderboards/daily").ok().get("items")).hasSize(1);
    }

    @Test
    void replaysShowOnlyAfterMidnightWhenNoMoreGamesRank() {
        RemoteGame game = RemoteGame.start(player, "daily");
        RemoteGame late = RemoteGame.start(rival, "daily");
        game.sendAll(game.botInputs());
        assertThat(rival.get("leaderboards/" + day).ok().at("/items/0/replay").isNull())
                .isTrue();
        rival.get("replays/" + game.id()).problem(403, "replay_hidden");

        server.startNextDay();
        late.sendAll(late.botInputs());
        assertThat(rival.get("leaderboards/" + day).ok().findValuesAsString("replay"))
                .containsExactly(game.id());
        assertThat(rival.get("replays/" + game.id()).ok().get("inputs"))
                .isEqualTo(game.current().get("inputs"));
        assertThat(rival.get("leaderboards/daily").ok().get("items")).isEmpty();
        assertThat(rival.get("daily-challenge").ok().get("attempted").asBoolean())
                .isFalse();
    }
}
