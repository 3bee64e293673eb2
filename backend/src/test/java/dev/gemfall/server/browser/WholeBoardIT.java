package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Obstacles, bonuses, boosters and the clock, played in the browser and verified by the server. */
@BrowserTest
class WholeBoardIT {
    private static final String EVERYTHING = """
            {gems: '0-6', moves: 30, collect: 'jewel:all, mail:all, toy:all', bonuses: true, gravity: 'slide',
             swapTime: 0.02, clearTime: 0.02, fallTime: 0.01, introduces: 'container, multicolor+bonus',
             tiles: ['spawner    .          bigtoy   =      cherry acorn    toy       .        .',
                     'multicolor multicolor =        =      .      .        .         .        .',
                     'plus5      cage       .        .      vase   coin     button    bubble   .',
                     'container  =          .        .      .      .        .         flasks   =',
                     '=          =          rocket-h bomb   flyer  rocket-v .         =        =',
                     'grass:2    grass+mail .        .      .      cover    spread    .        .',
                     'box:3      box:2      .        .      .      .        .         musicbox piggy',
                     '.          .          .        .      .      .        .         thriving #'],
             spawns: [{piece: 'button', percent: 30, max: 2}],
             teleports: [{from: [8, 2], to: [8, 5]}], separators: [[[4, 6], [5, 6]], [[5, 6], [5, 7]]]}""";

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    WholeBoardIT(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
    }

    @Test
    void aBoardWithEverythingOnItPlaysAsTheServerSays() {
        String level = server.addLevel(player, EVERYTHING);
        try (Visitor visitor =
                Visitor.onPhone(browser, server.address()).withMotion().signedInAs(player)) {
            visitor.page.onResponse(
                    response -> assertThat(response.status()).as(response.url()).isLessThan(400));
            visitor.page.navigate("/#/level/" + level);
            visitor.sees(".lessons").containsText("Match beside the chest");
            visitor.inspect("phone-lessons");
            visitor.page.tap("dialog .play");
            RemoteGame game = visitor.game();
            assertThat(visitor.board())
                    .map(String::valueOf)
                    .contains("Chest with 10 left", "Box with 3 left", "Blanket", "Teddy");
            visitor.inspect("phone-everything");

            List<Map<String, Object>> moves = game.botInputs().subList(0, 5);
            visitor.play(moves);
            visitor.awaitServer(game, moves.size());

            assertThat(game.current().at("/state/hash").asString()).isEqualTo(game.hashAfter(moves));
            visitor.sees(".moves b")
                    .hasText(game.current().at("/state/movesLeft").asString());
            visitor.sees(".notice").isEmpty();
        }
    }

    @Test
    void everyBoosterIsUsedAndSpent() {
        RemoteGame game = start(
                "{moves: 1, targetScore: 99999, tiles: ['# . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']}");
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.page.tap(".booster.hammer");
            visitor.cell(new Position(0, 0)).tap();
            visitor.sees(".tip").containsText("you keep your booster");

            for (String booster : List.of("hammer", "vacuum", "roller")) {
                visitor.page.tap(".booster." + booster);
                visitor.cell(new Position(2, 2)).tap();
                visitor.sees(".booster." + booster + " b").hasText("2");
                visitor.awaitStillBoard();
            }
            visitor.page.keyboard().press("4");
            visitor.page.keyboard().press("Space");
            visitor.sees(".booster.dice b").hasText("2");
            visitor.awaitStillBoard();

            visitor.drag(JsonMapper.shared()
                    .readerForMapOf(Object.class)
                    .readValue(player.get(game.path() + "/hint").ok().get("input")));
            visitor.sees(".lost .extra").containsText("5 more moves");
            visitor.inspect("phone-extra");
            visitor.page.tap(".lost .extra");
            visitor.sees(".moves b").hasText("5");
        }
        assertThat(player.get("me").ok().get("boosters"))
                .isEqualTo(Client.json(
                        "{hammer: 2, vacuum: 2, roller: 2, dice: 2, extra: 2, rocket: 0, bomb: 0, multicolor: 0}"));
    }

    @Test
    void theClockStandsStillInAPauseRunsOutAndTakesExtra() {
        RemoteGame game = start("{seconds: 600, targetScore: 99999}");
        server.passTime(Duration.ofHours(1));
        try (Visitor visitor = Visitor.atDesktop(browser, server.address())) {
            visitor.page.clock().install();
            visitor.open(game).page.click(".pause");
            visitor.sees(".pieces").isHidden();
            visitor.page.clock().fastForward("20:00");
            visitor.page.click(".resume");
            visitor.sees(".moves b").hasText(Pattern.compile("9:\\d\\d"));

            visitor.page.clock().fastForward("10:00");
            visitor.sees(".lost h2").hasText("Out of time");
            visitor.page.click(".lost .extra");
            visitor.sees(".moves b").hasText(Pattern.compile("0:[123]\\d"));
        }
        assertThat(player.get("me").ok().at("/boosters/extra").asInt()).isEqualTo(2);
    }

    @Test
    void aTapSkipsTheFinale() {
        // Unskipped, the slow falls of this finale would outlast the test's patience.
        RemoteGame game = start("""
                {bonuses: true, moves: 2, collect: 'box:all', deal: false, refill: false, fallTime: 60,
                 tiles: ['bomb box # 1+plus5', '# # # 2+plus5', '# # # _+cover', '# # 4 bomb']}""");
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).open(game)) {
            visitor.cell(new Position(0, 0)).tap();
            visitor.sees(".tip").containsText("skip");
            visitor.cell(new Position(0, 0)).tap();

            visitor.sees(".won .prize").containsText("+");
            visitor.sees(".won .score b")
                    .hasText(game.current().at("/state/score").asString());
        }
    }

    private RemoteGame start(String level) {
        return RemoteGame.start(player, server.addLevel(player, level));
    }
}
