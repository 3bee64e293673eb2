package dev.gemfall.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/**
 * A player who plays level after level, shops between moves and between games claims prizes and builds the garden. Like a good app, they send whatever goes unanswered
 * again as it was. They write down all that the server acknowledges, and fail on any refusal but a 503.
 */
final class Regular {
    private static final Map<String, Object> DICE = Map.of("item", "dice", "expectedPrice", 600);
    private static final Map<String, Object> REFILL = Map.of("item", "refill", "expectedPrice", 2400);

    final UUID id;
    final Client player;
    final Map<UUID, List<Map<String, Object>>> inputs = new HashMap<>();
    final Map<UUID, Integer> rewards = new HashMap<>();
    final Set<String> levelsWon = new HashSet<>();
    final Map<UUID, Integer> purchases = new HashMap<>();
    /** The coins of each prize that was claimed, by its message. */
    final Map<Long, Integer> prizes = new HashMap<>();

    final Set<String> tasksBuilt = new HashSet<>();

    int repeats;

    private final Site site;
    private final Semaphore acknowledged;
    private final boolean overTheSocket;
    private final boolean ranked;
    private final Random random;
    private SocketClient socket;

    Regular(Site site, Semaphore acknowledged, int number) {
        this.site = site;
        this.acknowledged = acknowledged;
        overTheSocket = number % 4 != 0;
        ranked = number % 3 == 0;
        random = new Random(number);
        player = site.stranger().asGuest();
        id = player.id();
    }

    Regular playWhile(BooleanSupplier goesOn) throws InterruptedException {
        while (goesOn.getAsBoolean()) {
            if (insist(client -> client.get("me")).get("lives").asInt() == 0) {
                buy(REFILL);
            }
            List<JsonNode> open = insist(client -> client.get("levels?limit=12"))
                    .get("items")
                    .valueStream()
                    .filter(level -> level.get("unlocked").asBoolean())
                    .toList();
            String level = open.get(open.size() - 1).get("id").asString();
            play(new RemoteGame(player, once("games", Map.of("level", level, "ranked", ranked))), goesOn);
            claimPrizes();
            buildGarden();
        }
        return this;
    }

    private void play(RemoteGame game, BooleanSupplier goesOn) throws InterruptedException {
        List<Map<String, Object>> sent = new ArrayList<>();
        inputs.put(UUID.fromString(game.id()), sent);
        Game local = game.local();
        for (JsonNode bonus : game.started().get("freeBonuses")) {
            Map<String, Object> input = Map.of("type", "bonus", "bonus", bonus.asString(), "free", true);
            insist(client -> new RemoteGame(client, game.started()).send(sent.size(), List.of(input)));
            local.play(local.readInput(input));
            sent.add(input);
        }
        for (Input input; goesOn.getAsBoolean() && (input = Hints.next(local)) != null; ) {
            List<Map<String, Object>> batch = List.of(input.toTree());
            JsonNode answer = overTheSocket
                    ? insistOverTheSocket(SocketClient.inputs(game, sent.size(), batch))
                    : insist(client -> new RemoteGame(client, game.started()).send(sent.size(), batch));
            Input played = ranked ? input.withDraw(answer.at("/draws/0").intValue()) : input;
            local.play(played);
            assertThat(answer.at("/state/hash").asString()).isEqualTo(local.hash());
            sent.add(played.toTree());
            if (local.status() == Status.WON) {
                levelsWon.add(game.started().get("levelId").asString());
                rewards.put(
                        UUID.fromString(game.id()), answer.at("/reward/coins").asInt());
            }
            acknowledged.release();
            if (random.nextInt(4) == 0) {
                buy(DICE);
            }
        }
    }

    private void claimPrizes() {
        for (JsonNode waiting :
                insist(client -> client.get("me/inbox?waiting=true")).get("items")) {
            JsonNode claimed = insist(client -> RemoteCalendar.claim(client, waiting));
            prizes.put(claimed.get("id").asLong(), claimed.at("/contents/coins").asInt(0));
        }
    }

    private void buildGarden() {
        JsonNode garden = insist(client -> client.get("me/garden"));
        JsonNode next = garden.get("tasks").path(tasksBuilt.size());
        if (next.path("cost").asInt(Integer.MAX_VALUE) <= garden.get("stars").asInt()) {
            insist(client -> client.post("me/garden/" + next.get("id").asString(), "{}"));
            tasksBuilt.add(next.get("id").asString());
        }
    }

    private void buy(Map<String, Object> item) {
        JsonNode receipt = once("purchases", item);
        purchases.put(
                UUID.fromString(receipt.get("id").asString()),
                receipt.get("paid").asInt());
    }

    private JsonNode once(String route, Map<String, Object> body) {
        String key = UUID.randomUUID().toString();
        return insist(client -> client.with("Idempotency-Key", key).post(route, body));
    }

    private JsonNode insist(Function<Client, Answer> request) {
        for (; ; repeats++) {
            try {
                Answer answer = request.apply(player.at(site.address()));
                if (answer.status() != 503) {
                    return answer.ok();
                }
            } catch (CompletionException broken) {
                assertThat(broken).hasCauseInstanceOf(IOException.class);
            }
        }
    }

    private JsonNode insistOverTheSocket(String message) throws InterruptedException {
        for (; ; repeats++) {
            try {
                Client client = player.at(site.address());
                socket = socket == null ? new SocketClient(client) : socket;
                JsonNode answer = socket.ask(message);
                if (answer.has("closed")) {
                    socket = null;
                } else if (answer.at("/problem/status").asInt(0) != 503) {
                    assertThat(answer.get("type").asString())
                            .as(answer.toString())
                            .isEqualTo("accepted");
                    return answer;
                }
            } catch (CompletionException broken) {
                assertThat(broken).hasCauseInstanceOf(IOException.class);
                socket = null;
            }
        }
    }
}
