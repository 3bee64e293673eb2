package dev.gemfall.benchmarks.server;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Four players who take turns on one board, and say what the browser's client would say. */
final class BusyRoom {
    static final int PLAYERS = 4;

    private static final Pattern SEQUENCE = Pattern.compile("\"sequence\":(\\d+)");

    /** Each time is in nanoseconds from when its swap was due. */
    record Times(Queue<Long> acknowledged, Queue<Long> reachedOthers, Queue<String> refusals) {}

    private final List<Guest> players = new ArrayList<>();
    private final int[] sequences = new int[PLAYERS];

    /** When each swap that counts was due, by its sequence. */
    private final Map<Integer, Long> dueAt = new ConcurrentHashMap<>();

    private final Times times;
    private final Random random;
    private final String id;
    private final MatchGame game;
    private int swaps;
    private CompletableFuture<Boolean> lastAccepted = CompletableFuture.completedFuture(true);
    private final Map<Integer, CompletableFuture<Boolean>> unanswered = new ConcurrentHashMap<>();

    /** The players are dealt out over the nodes. */
    BusyRoom(List<URI> nodes, String level, Random random, Times times) {
        this.times = times;
        this.random = random;
        for (int seat = 0; seat < PLAYERS; seat++) {
            int mine = seat;
            players.add(new Guest(nodes.get(seat % nodes.size()), message -> received(mine, message)));
        }
        JsonNode room = players.get(0).call("POST", "rooms", Map.of("level", level));
        id = room.get("id").asString();
        Object document = JsonMapper.shared().treeToValue(room.get("level"), Object.class);
        game = MatchGame.start(
                MatchLevelReader.read(document), room.get("seed").asInt(), Stakes.REAL, new ArrayList<>());
        for (Guest player : players) {
            player.call("PUT", "rooms/" + room.get("room").asString() + "/seat", Map.of());
            player.tell(Map.of("type", "follow", "game", id, "sequence", 0));
        }
    }

    /** The next player picks a gem up, which stands for their heartbeat too. */
    void pick() {
        players.get(swaps % PLAYERS).tell(Map.of("type", "pointer", "picked", List.of(1, 1)));
    }

    /** One that has to wait for the last counts that wait too. */
    void swap(long due, boolean counts) {
        int[] moves = new int[Move.MOST];
        int count = game.listMoves(moves);
        MatchInput input = MatchInput.of(moves[random.nextInt(count)], Input.NO_TICK);
        game.play(input);
        int sequence = swaps++;
        if (counts) {
            dueAt.put(sequence, due);
        }
        Guest player = players.get(sequence % PLAYERS);
        CompletableFuture<Boolean> accepted = new CompletableFuture<>();
        unanswered.put(sequence, accepted);
        lastAccepted = lastAccepted.thenCompose(before -> {
            player.tell(Map.of(
                    "type",
                    "inputs",
                    "game",
                    id,
                    "sequence",
                    sequence,
                    "inputs",
                    List.of(input.toTree()),
                    "events",
                    false));
            player.tell(Map.of("type", "pointer"));
            return accepted;
        });
    }

    private void received(int seat, String message) {
        long now = System.nanoTime();
        Matcher found = SEQUENCE.matcher(message);
        int sequence = found.find() ? Integer.parseInt(found.group(1)) : 0;
        if (message.contains("\"type\":\"update\"")) {
            for (; sequences[seat] < sequence; sequences[seat]++) {
                if (sequences[seat] % PLAYERS != seat) {
                    record(times.reachedOthers(), sequences[seat], now);
                }
            }
        } else if (message.contains("\"type\":\"accepted\"")) {
            record(times.acknowledged(), sequence - 1, now);
            Objects.requireNonNull(unanswered.remove(sequence - 1)).complete(true);
        } else if (message.contains("\"type\":\"refused\"")) {
            times.refusals().add(message);
        }
    }

    private void record(Queue<Long> samples, int sequence, long now) {
        Long due = dueAt.get(sequence);
        if (due != null) {
            samples.add(now - due);
        }
    }
}
