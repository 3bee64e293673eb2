package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.inbox.Inbox;
import dev.gemfall.server.economy.inbox.Prize;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.ServerProcess;
import dev.gemfall.server.testing.Switchboard;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** Two packaged servers on one database, each reached through a proxy that falls back on the other. */
@BrowserTest
class TwoNodesIT {
    private static final int RACED_MOVES = 8;

    @TempDir
    private Path data;

    @Test
    void twoPlayersAndAWatcherEndOnOneBoardThoughANodeIsCutOffAndThenKilled(Browser browser, TestServer database)
            throws IOException {
        JdbcConnectionDetails postgres = database.bean(JdbcConnectionDetails.class);
        int port = URI.create(postgres.getJdbcUrl().substring("jdbc:".length())).getPort();
        try (Switchboard cable = new Switchboard(port);
                ServerProcess first = node(postgres, port);
                ServerProcess second = node(postgres, cable.port());
                Switchboard toFirst = new Switchboard(portOf(first), portOf(second));
                Switchboard toSecond = new Switchboard(portOf(second));
                Visitor ada = Visitor.onPhone(browser, toFirst.address());
                Visitor bo = Visitor.atDesktop(browser, toSecond.address());
                Visitor watcher = Visitor.onPhone(browser, toFirst.address())) {
            Client racer = first.stranger().asGuest();
            RemoteGame onFirst = RemoteGame.startRanked(racer, database.addLevel(racer, RemoteLevel.ENDLESS));
            RemoteGame onSecond = onFirst.at(second.stranger().address());
            List<Map<String, Object>> raced = sendEachMoveToBothAtOnce(onFirst, onSecond);
            JsonNode drawn = onFirst.current().get("inputs");

            claimOnePrizeTwentyTimesAtOnce(database, List.of(racer, onSecond.player()));

            ada.signedInAs(first.stranger().asGuest());
            String level = database.addLevel(
                    ada.player(),
                    "{name: 'Side by Side', columns: 7, rows: 7, moves: 30, seed: 7, collect: '0:15',"
                            + " swapTime: 0.05, clearTime: 0.05, fallTime: 0.02}");
            ada.page.navigate("/#/level/" + level);
            ada.page.click("dialog .together");
            ada.sees(".link input").not().isEmpty();
            ada.inspect("room-invite");
            String invitation = URI.create(ada.page.inputValue(".link input")).getFragment();

            // A visitor with no account is told that the level is locked, and may watch.
            watcher.page.navigate("/#" + invitation);
            watcher.sees("dialog .play").isHidden();
            watcher.page.click("dialog .watch");
            watcher.awaitStillBoard();

            bo.signedInAs(second.stranger().asGuest());
            database.unlock(bo.player(), level);
            bo.page.navigate("/#" + invitation);
            bo.page.click("dialog .play");
            ada.sees(".mates li").hasCount(2);
            ada.sees("dialog").hasCount(0);
            RemoteGame game = bo.game();
            List<Map<String, Object>> moves = game.botInputs();
            assertThat(moves).hasSizeGreaterThan(4);
            List<Visitor> all = List.of(ada, bo, watcher);

            ada.awaitStillBoard();
            ada.cell(Position.read(moves.get(0).get("from"))).click();
            bo.sees(".mates li.holding").hasCount(1);
            bo.page.keyboard().press("ArrowLeft");
            bo.inspect("room-desktop");
            ada.cell(Position.read(moves.get(0).get("to"))).click();
            assertOneBoard(all, 1);
            bo.drag(moves.get(1));
            assertOneBoard(all, 2);

            // The second node cannot hear of this move, and nothing happens later that would wake it.
            cable.cut();
            ada.drag(moves.get(2));
            assertOneBoard(List.of(ada, watcher), 3);
            bo.sees(".moves b").hasText("28");
            cable.mend();
            assertOneBoard(all, 3);

            first.kill();
            ada.drag(moves.get(3));
            assertOneBoard(all, 4);
            for (int move = 4; move < moves.size(); move++) {
                all.get(move % 2).drag(moves.get(move));
                assertOneBoard(all, move + 1);
            }

            JsonNode won = game.current();
            assertThat(won.at("/state/hash").asString()).isEqualTo(game.hashAfter(moves));
            int coins = won.at("/reward/coins").asInt();
            for (Visitor player : List.of(ada, bo)) {
                player.sees(".won .prize").containsText("+" + coins + " coins");
                assertThat(player.player().get("me/ledger").ok().get("items"))
                        .filteredOn(entry -> entry.get("reason").asString().equals("coop"))
                        .extracting(entry -> entry.get("amount").asInt())
                        .containsExactly(coins);
                assertThat(player.player().lives()).isEqualTo(5);
            }
            assertThat(watcher.player().earned()).isZero();

            assertThat(onSecond.send(0, raced).ok().get("draws"))
                    .as("the draws of moves that are sent again after the kill")
                    .containsExactlyElementsOf(drawn.findValues("draw"));
            assertThat(onSecond.current().get("inputs")).isEqualTo(drawn);
        }
    }

    /** Asserts that each has one draw, and gives the moves. */
    private static List<Map<String, Object>> sendEachMoveToBothAtOnce(RemoteGame onFirst, RemoteGame onSecond) {
        Game local = onFirst.local();
        List<Map<String, Object>> moves = new ArrayList<>();
        while (moves.size() < RACED_MOVES) {
            Input move = Hints.next(local);
            List<JsonNode> answers = AtOnce.times(
                    4,
                    index -> (index % 2 == 0 ? onFirst : onSecond)
                            .send(moves.size(), List.of(move.toTree()))
                            .ok());
            JsonNode logged = onSecond.current().at("/inputs/" + moves.size() + "/draw");
            local.play(move.withDraw(logged.intValue()));
            for (JsonNode answer : answers) {
                assertThat(answer.get("draws")).containsExactly(logged);
                assertThat(answer.at("/state/hash").asString()).isEqualTo(local.hash());
            }
            moves.add(move.toTree());
        }
        return moves;
    }

    private static void claimOnePrizeTwentyTimesAtOnce(TestServer database, List<Client> onEachNode) {
        Client winner = onEachNode.get(0);
        Prize prize = Prize.ofCup(winner.id(), ContentName.of("Weekly Cup"), 1, Contents.of("coins", 500));
        database.bean(TransactionTemplate.class)
                .executeWithoutResult(transaction -> database.bean(Inbox.class).send(List.of(prize)));
        JsonNode message = RemoteCalendar.inboxOf(winner).get(0);

        AtOnce.times(
                20,
                index ->
                        RemoteCalendar.claim(onEachNode.get(index % 2), message).ok());

        assertThat(winner.earned()).isEqualTo(500);
    }

    private static void assertOneBoard(List<Visitor> visitors, int moves) {
        for (Visitor visitor : visitors) {
            visitor.sees(".moves b").hasText(String.valueOf(30 - moves));
            visitor.awaitStillBoard();
        }
        assertThat(visitors)
                .extracting(Visitor::board)
                .containsOnly(visitors.get(0).board());
    }

    private ServerProcess node(JdbcConnectionDetails postgres, int port) throws IOException {
        return new ServerProcess(
                data,
                Map.of(
                        "SPRING_DATASOURCE_URL", "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                        "SPRING_DATASOURCE_USERNAME", postgres.getUsername(),
                        "SPRING_DATASOURCE_PASSWORD", postgres.getPassword()));
    }

    private static int portOf(ServerProcess node) {
        return node.stranger().address().getPort();
    }
}
