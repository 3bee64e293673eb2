package dev.gemfall.server.core.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class MetricsTest {
    private static final String METRICS = "/actuator/prometheus";

    private final TestServer server;

    MetricsTest(TestServer server) {
        this.server = server;
    }

    @Test
    void theyAreNotForThePublic(Client player) {
        server.stranger().get(METRICS).problem(401, "not_signed_in");
        server.stranger().get("/actuator/%70rometheus").problem(401, "not_signed_in");
        server.stranger().with("Authorization", "Bearer ").get(METRICS).problem(401, "not_signed_in");
        player.get(METRICS).problem(403, "admin_only");
        assertThat(server.stranger().get("/actuator/health/readiness").ok().propertyNames())
                .containsExactly("status");
    }

    @Test
    void theyCountGamesInputsAndOnlyTheCoinsThatChangedHands(Client player) {
        String won = "gemfall_games_total{event=\"won\",kind=\"listed\",mode=\"match\"}";
        String spent = "gemfall_coins_total{flow=\"spent\",reason=\"purchase\"}";
        String refused = "gemfall_refusals_total{code=\"not_enough_coins\",over=\"http\"}";
        String inputs = "gemfall_inputs_total";
        Map<String, Double> before = read();

        player.buy("hammer", 150).ok();
        player.buy("hammer", 150).problem(422, "not_enough_coins");
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = game.botInputs();
        IntStream.range(0, moves.size())
                .forEach(move -> game.send(move, moves.subList(move, move + 1)).ok());

        Map<String, Double> after = read();
        assertThat(Stream.of(won, spent, refused, inputs).map(name -> after.get(name) - before.getOrDefault(name, 0.0)))
                .containsExactly(1.0, 150.0, 1.0, (double) moves.size());
    }

    @Test
    void theyCountOpenSockets(Client player) throws InterruptedException {
        try (SocketClient socket = new SocketClient(player)) {
            socket.ask("{\"type\": \"ping\"}");

            assertThat(read().get("gemfall_sockets")).isPositive();
        }
    }

    private Map<String, Double> read() {
        return server.admin()
                .get(METRICS)
                .response()
                .body()
                .lines()
                .filter(line -> line.startsWith("gemfall_"))
                .collect(Collectors.toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ')))));
    }
}
