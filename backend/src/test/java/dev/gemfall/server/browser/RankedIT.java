package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.WebSocketRoute;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@BrowserTest
class RankedIT {
    private static final String QUICK = "swapTime: 0.02, clearTime: 0.02, fallTime: 0.01";
    private static final String LONG = "{moves: 20, targetScore: 99999, " + QUICK + "}";
    private static final String ONE_MOVE = "{moves: 1, targetScore: 1, " + QUICK + "}";

    private final TestServer server;
    private final Client player;
    private final Visitor visitor;

    /** Where the connection breaks. */
    enum Cut {
        BEFORE_THE_SERVER_HAS_THE_MOVE,
        AFTER_IT_HAS_DRAWN
    }

    RankedIT(Browser browser, TestServer server, Client player) {
        this.server = server;
        this.player = player;
        visitor = Visitor.onPhone(browser, server.address());
    }

    @AfterEach
    void leave() {
        visitor.close();
    }

    @Test
    void aLevelStartedInTheBrowserRanksWithItsBoostersAndItsReplayPlaysTheDraws() {
        String level = server.addLevel(player, "{moves: 9, collect: '0:15', gems: '0-3', " + QUICK + "}");

        visitor.signedInAs(player).page.navigate("/#/level/" + level);
        visitor.page.click("dialog .play");
        RemoteGame game = visitor.game();

        visitor.page.click(".booster.hammer");
        visitor.cell(new Position(2, 2)).click(new Locator.ClickOptions().setForce(true));
        visitor.awaitServer(game, 1);
        playOn(game.localNow(), TestServer.SEED);

        visitor.sees(".won .prize.paid").isVisible();
        visitor.sees(".rank-line").isHidden();
        JsonNode stored = game.current();
        assertThat(stored.get("inputs")).allMatch(input -> input.has("draw"));
        assertThat(scoresOn(level)).containsExactly(stored.at("/state/score").asInt());

        List<?> board = visitor.board();
        visitor.page.navigate("/#/replay/" + game.id());
        visitor.hurryUntil("document.querySelector('.replay .tip .stars')");
        assertThat(visitor.board()).isEqualTo(board);
    }

    @Test
    void aPlayerWhoIsNotInTheRanksPlaysByTheSameRules() {
        String level = server.addLevel(player, LONG);
        player.put("me/ranked", "{ranked: false}").ok();
        visitor.signedInAs(player).page.navigate("/#/level/" + level);
        visitor.page.click("dialog .play");

        assertThat(visitor.game().started().get("ranked").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void inATunnelALevelGoesOnUnrankedAcrossAReloadAndTheServerAgrees(Cut cut) {
        RemoteGame game = open(LONG);
        Game seen = game.local();
        move(seen, TestServer.SEED);

        moveInto(cut, game, seen);
        visitor.runsOutOfPatience();
        seen.play(Hints.next(seen));
        visitor.sees(".notice").containsText(Pattern.compile("unranked|offline", Pattern.CASE_INSENSITIVE));
        visitor.awaitStillBoard();
        move(seen, null);
        reloadWithoutTheServer();
        visitor.awaitStillBoard();
        move(seen, null);
        mend();

        visitor.awaitServer(game, 5);
        assertThat(game.current().at("/state/hash").asString()).isEqualTo(seen.hash());
        assertThat(game.current().get("ranked").asBoolean()).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aMoveThatAReloadInterruptsKeepsItsRankIfTheServerIsBackInTime(Cut cut) {
        RemoteGame game = open(LONG);
        Game seen = game.local();

        moveInto(cut, game, seen);
        reloadWithoutTheServer();
        visitor.awaitRankedMove();
        mend();
        seen.play(Hints.next(seen).withDraw(TestServer.SEED));
        visitor.awaitStillBoard();
        move(seen, TestServer.SEED);

        assertThat(game.current().at("/state/hash").asString()).isEqualTo(seen.hash());
        assertThat(game.current().get("ranked").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void aWinWhoseDrawNeverCameIsPaidAsThePlayerSawItAndDoesNotRank(Cut cut) {
        RemoteGame game = open(ONE_MOVE);
        Game seen = game.local();

        moveInto(cut, game, seen);
        visitor.runsOutOfPatience();
        seen.play(Hints.next(seen));
        visitor.sees(".won .rank-line").containsText("Not ranked");
        assertThat(player.earned()).isZero();
        mend();

        visitor.sees(".won .prize.paid").isVisible();
        visitor.inspect("phone-won-unranked");
        assertThat(game.current().at("/state/hash").asString()).isEqualTo(seen.hash());
        assertThat(player.earned()).isEqualTo(game.current().at("/reward/coins").asInt());
        assertThat(scoresOn(game.started().get("levelId").asString())).isEmpty();
    }

    @Test
    void aWinThatAnotherDeviceNeverLearntOfIsPaidAndRankedWhenTheGameIsOpened() {
        String level = server.addLevel(player, ONE_MOVE);
        RemoteGame game = RemoteGame.startRanked(player, level);
        game.sendTentatively(0, game.botInputs().get(0)).ok();
        assertThat(player.earned()).isZero();

        visitor.open(game);

        visitor.sees(".won .prize.paid").isVisible();
        assertThat(scoresOn(level)).hasSize(1);
    }

    @Test
    void theDailyChallengeWaitsAndAsksBeforeItGivesUpItsRank() {
        server.startNextDay();
        server.makeChallenge(server.addLevel(player, LONG));
        RemoteGame game = RemoteGame.startRanked(player, "daily");
        overRestAlone().open(game);
        Game seen = game.local();

        moveInto(Cut.AFTER_IT_HAS_DRAWN, game, seen);
        visitor.runsOutOfPatience();
        visitor.sees(".no-answer").isVisible();
        visitor.inspect("phone-no-answer");
        mend();
        visitor.sees(".no-answer").hasCount(0);
        seen.play(Hints.next(seen).withDraw(TestServer.SEED));
        visitor.awaitStillBoard();
        assertThat(game.current().get("ranked").asBoolean()).isTrue();

        moveInto(Cut.AFTER_IT_HAS_DRAWN, game, seen);
        visitor.runsOutOfPatience();
        visitor.page.click(".no-answer .unrank");
        seen.play(Hints.next(seen));
        visitor.awaitStillBoard();
        mend();

        visitor.awaitServer(game, 3);
        assertThat(game.current().at("/state/hash").asString()).isEqualTo(seen.hash());
        assertThat(game.current().get("ranked").asBoolean()).isFalse();
    }

    @Test
    void aTimedGameThatFallsBehindSaysSoAndGoesOn() {
        RemoteGame game = RemoteGame.startRanked(
                player, server.addLevel(player, "{seconds: 600, targetScore: 99999, " + QUICK + "}"));
        server.passTime(Duration.ofMinutes(5));
        visitor.open(game);
        Game seen = game.local();

        visitor.drag(Hints.next(seen).toTree());

        visitor.sees(".notice").containsText("goes on unranked");
        visitor.awaitStillBoard();
        visitor.sees(".hud .score b").not().hasText("0");
        assertThat(game.current().get("ranked").asBoolean()).isFalse();
    }

    private RemoteGame open(String level) {
        RemoteGame game = RemoteGame.startRanked(player, server.addLevel(player, level));
        overRestAlone().open(game);
        return game;
    }

    private Visitor overRestAlone() {
        visitor.page.routeWebSocket("**/ws", WebSocketRoute::close);
        return visitor;
    }

    /** Makes the hinted move, which gets no answer, nor does any after it. */
    private void moveInto(Cut cut, RemoteGame game, Game seen) {
        int before = game.current().get("sequence").asInt();
        visitor.page.route("**/inputs", Route::abort);
        if (cut == Cut.AFTER_IT_HAS_DRAWN) {
            visitor.losesAnswers("games/*/inputs", 1);
        }
        visitor.page.evaluate("heldWaits.length = 0");
        visitor.drag(Hints.next(seen).toTree());
        visitor.awaitRankedMove();
        visitor.awaitServer(game, cut == Cut.AFTER_IT_HAS_DRAWN ? before + 1 : before);
    }

    private void reloadWithoutTheServer() {
        visitor.page.reload();
        visitor.sees("main:not([inert]) .cells").isVisible();
    }

    private void mend() {
        visitor.page.unroute("**/inputs");
    }

    private void move(Game seen, Integer draw) {
        Input hint = Hints.next(seen);
        visitor.play(List.of(hint.toTree()));
        seen.play(hint.withDraw(draw));
    }

    private void playOn(Game seen, Integer draw) {
        visitor.awaitStillBoard();
        while (seen.status() == Status.PLAYING) {
            move(seen, draw);
        }
    }

    private List<Integer> scoresOn(String level) {
        return player.get("leaderboards/" + level)
                .ok()
                .get("items")
                .valueStream()
                .map(entry -> entry.get("score").asInt())
                .toList();
    }
}
