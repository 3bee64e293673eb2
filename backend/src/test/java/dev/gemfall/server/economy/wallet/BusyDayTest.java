package dev.gemfall.server.economy.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Many players do everything at once from several devices each, and send much of it twice. Then the books are audited. */
@ExtendWith(TestServer.Extension.class)
class BusyDayTest {
    private static final int PLAYERS = 8;
    private static final int DEVICES = 3;
    private static final int ACTIONS = 45;

    private final TestServer server;
    /** What the server acknowledged, by the id of each purchase and game. */
    private final Map<String, Integer> paid = new ConcurrentHashMap<>();

    private final Map<String, Integer> won = new ConcurrentHashMap<>();
    private final List<String> levels = new ArrayList<>();

    BusyDayTest(TestServer server) {
        this.server = server;
    }

    @Test
    void everyBalanceEqualsItsLedgerAndEveryAcknowledgedCoinIsBookedOnce() {
        List<Client> players = IntStream.range(0, PLAYERS)
                .mapToObj(i -> server.stranger().asGuest())
                .toList();
        levels.addAll(List.of(
                "daily",
                RemoteGame.FIRST_LEVEL,
                RemoteGame.POOL_TUTORIAL,
                server.addLevel(players.get(0), "{moves: 1, targetScore: 200}")));
        players.stream().skip(1).forEach(player -> server.unlock(player, levels.get(3)));
        players.forEach(player -> server.give(player, "coins", 3000));

        AtOnce.times(PLAYERS * DEVICES, device -> {
            Random random = new Random(device);
            IntStream.range(0, ACTIONS).forEach(action -> act(players.get(device % PLAYERS), random));
            return device;
        });

        assertThat(count("""
                SELECT count(*) FROM balance
                FULL JOIN (SELECT player_id, asset, sum(amount) FROM ledger_entry GROUP BY 1, 2) ledger USING (player_id, asset)
                WHERE amount IS DISTINCT FROM sum OR amount < 0""")).as("balances that are wrong").isZero();
        assertThat(count("""
                SELECT count(*) FROM score_count
                FULL JOIN (SELECT board, shift, score >> shift AS bucket, count(*) FROM ranking, (VALUES (0), (10)) s (shift)
                           WHERE listed GROUP BY 1, 2, 3) truth USING (board, shift, bucket)
                WHERE coalesce(players, 0) <> coalesce(count, 0)""")).as("rank counts that are wrong").isZero();
        UUID[] ids = players.stream().map(Client::id).toArray(UUID[]::new);
        assertThat(booked(ids, "purchase")).isEqualTo(-sum(paid)).isNegative();
        assertThat(booked(ids, "win") + booked(ids, "challenge"))
                .isEqualTo(sum(won))
                .isPositive();
        // A life that was at stake during a refill still comes back.
        assertThat(players).allSatisfy(player -> assertThat(player.lives()).isBetween(0, 5 + livesRefilled(player)));
    }

    private void act(Client player, Random random) {
        Client keyed = player.with("Idempotency-Key", UUID.randomUUID().toString());
        switch (random.nextInt(9)) {
            case 0, 1 -> {
                JsonNode items = player.get("shop").ok().get("items");
                JsonNode item = items.get(random.nextInt(items.size()));
                send(
                                random,
                                () -> keyed.post(
                                        "purchases",
                                        Map.of("item", item.get("id"), "expectedPrice", item.get("price"))))
                        .ifPresent(receipt -> paid.put(
                                receipt.get("id").asString(),
                                receipt.get("paid").asInt()));
            }
            case 2 -> send(random, () -> player.postRaw("me/daily-reward", ""));
            case 3 -> send(random, () -> player.put("me/ranked", Map.of("ranked", random.nextBoolean())));
            case 4 ->
                player.get("me")
                        .ok()
                        .get("openGames")
                        .forEach(game -> send(
                                random,
                                () -> player.delete("games/" + game.get("id").asString())));
            default -> {
                String level = levels.get(random.nextInt(levels.size()));
                send(random, () -> keyed.post("games", Map.of("level", level)))
                        .ifPresent(started -> play(new RemoteGame(player, started), random));
            }
        }
    }

    private void play(RemoteGame game, Random random) {
        List<Object> inputs = new ArrayList<>(game.botInputs());
        if (random.nextInt(4) == 0) {
            inputs.add(
                    random.nextBoolean() ? 0 : inputs.size(),
                    Client.json(
                            random.nextBoolean()
                                    ? "{type: 'booster', booster: 'hammer', at: [1, 1]}"
                                    : "{type: 'booster', booster: 'extra', expectedPrice: 300}"));
        }
        server.passTime(Duration.ofMinutes(3));
        send(random, () -> game.send(0, inputs))
                .ifPresent(
                        answer -> won.put(game.id(), answer.at("/reward/coins").asInt()));
    }

    /** Any refusal will do, since the other devices interfere; a failure of the server will not. */
    private static Optional<JsonNode> send(Random random, Supplier<Answer> request) {
        List<Answer> answers =
                Stream.generate(request).limit(1 + random.nextInt(2)).toList();
        assertThat(answers)
                .allSatisfy(answer ->
                        assertThat(answer.status()).as(answer.response().body()).isLessThan(500));
        return answers.stream()
                .filter(answer -> answer.status() < 300)
                .findFirst()
                .map(Answer::ok);
    }

    private int booked(UUID[] players, String reason) {
        return server.sql()
                .sql(
                        "SELECT coalesce(sum(amount), 0) FROM ledger_entry WHERE asset = 'coins' AND reason = ? AND player_id = ANY (?)")
                .param(reason)
                .param(players)
                .query(Integer.class)
                .single();
    }

    private int livesRefilled(Client player) {
        return server.sql()
                .sql(
                        "SELECT coalesce(sum(amount), 0) FROM ledger_entry WHERE asset = 'lives' AND reason = 'purchase' AND player_id = ?")
                .param(player.id())
                .query(Integer.class)
                .single();
    }

    private int count(String query) {
        return server.sql().sql(query).query(Integer.class).single();
    }

    private static int sum(Map<String, Integer> amounts) {
        return amounts.values().stream().mapToInt(Integer::intValue).sum();
    }
}
