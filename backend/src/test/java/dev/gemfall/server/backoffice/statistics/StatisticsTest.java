package dev.gemfall.server.backoffice.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class StatisticsTest {
    @Test
    void attemptsAreCountedByRevisionBesideTheBots(TestServer server, Client winner, Client quitter, Client idler) {
        Client admin = server.admin();
        String opener = server.addLevel(winner, "{}");
        server.unlock(quitter, opener);
        server.unlock(idler, opener);
        RemoteLevel level = RemoteLevel.published(admin, "{gems: '0-4', moves: 12, collect: '0:20'}");
        level.isWonBy(winner);
        RemoteGame.start(quitter, level.id());
        RemoteGame twoMoves = RemoteGame.start(quitter, level.id());
        twoMoves.sendAll(twoMoves.botInputs().subList(0, 2));
        quitter.delete(twoMoves.path()).ok();
        RemoteGame.start(idler, level.id()).playHint();
        assertThat(admin.get(level.path() + "/statistics").ok().get("attempts").asInt())
                .isEqualTo(2);

        server.passTime(Duration.ofDays(2));
        ObjectNode figures =
                (ObjectNode) admin.get(level.path() + "/statistics").ok();

        assertThat(figures.at("/bots/winRate").asDouble()).isPositive();
        assertThat(admin.get("admin/statistics?after="
                                + (figures.get("position").asInt() - 1))
                        .ok()
                        .at("/items/0"))
                .isEqualTo(figures);
        assertThat(figures.get("winRate").asDouble()).isEqualTo(1 / 3.0);
        long revision = figures.get("revision").asLong();
        assertThat(figures.retain("attempts", "players", "wins", "losses", "abandoned", "stoppedHere", "gaveUpAfter"))
                .isEqualTo(
                        Client.json(
                                "{attempts: 3, players: 3, wins: 1, losses: 0, abandoned: 2, stoppedHere: 2, gaveUpAfter: [{inputs: 1, games: 1}, {inputs: 2, games: 1}]}"));

        level.save(RemoteLevel.EASY).ok();
        level.act("publish", "{}").ok();
        assertThat(admin.get(level.path() + "/statistics").ok().get("winRate").isNull())
                .isTrue();
        assertThat(admin.get(level.path() + "/statistics?revision=" + revision)
                        .ok()
                        .get("attempts")
                        .asInt())
                .isEqualTo(3);
    }
}
