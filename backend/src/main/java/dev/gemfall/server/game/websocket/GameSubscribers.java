package dev.gemfall.server.game.websocket;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.sharing.GameFeed;
import dev.gemfall.server.game.store.LoggedBatch;
import dev.gemfall.server.game.store.SeatedPlayer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.json.JsonMapper;

/** The sockets of this node that follow one game. Each is sent what it lacks, from the database, so none misses a turn. */
final class GameSubscribers {
    private static final Logger LOG = LoggerFactory.getLogger(GameSubscribers.class);

    final Set<GameSubscriber> followers = ConcurrentHashMap.newKeySet();

    private final UUID game;
    private final GameFeed feed;
    private final JsonMapper json;
    private final Consumer<GameSubscriber> dismissed;

    /** Those not yet served. Whoever raises it from zero starts the one delivery that may run at a time. */
    private final AtomicInteger wakeUps = new AtomicInteger();

    private volatile GameFeed.@Nullable Roster roster;

    GameSubscribers(UUID game, GameFeed feed, JsonMapper json, Consumer<GameSubscriber> dismissed) {
        this.game = game;
        this.feed = feed;
        this.json = json;
        this.dismissed = dismissed;
    }

    private record Update(
            String type,
            UUID game,
            int sequence,
            List<LoggedBatch> turns,
            Map<String, Object> state,
            boolean open,
            List<SeatedPlayer> players) {}

    private record Unfollowed(String type, UUID game, String code) {}

    void wake(Executor senders) {
        if (wakeUps.getAndIncrement() == 0) {
            senders.execute(() -> {
                int served = wakeUps.get();
                deliver();
                if (wakeUps.getAndSet(0) > served) {
                    wake(senders);
                }
            });
        }
    }

    /** Null for a game that is gone. */
    boolean isBehind(@Nullable Integer version) {
        return version == null || followers.stream().anyMatch(follower -> follower.version < version);
    }

    /** As of the last update; null for one who only watches. */
    @Nullable
    Integer seatOf(UUID player) {
        GameFeed.Roster known = roster;
        return known == null ? null : known.seats().get(player);
    }

    private void deliver() {
        // Before the game is read, so that it is no older than what any of them has seen.
        List<GameSubscriber> present = List.copyOf(followers);
        try {
            present.stream()
                    .mapToInt(follower -> follower.sequence)
                    .min()
                    .ifPresent(from -> send(present, feed.since(game, from, roster)));
        } catch (Problem gone) {
            present.forEach(follower -> dismiss(follower, gone.code()));
        } catch (RuntimeException failure) {
            LOG.warn("Followers of a game must wait for the next round: {}", failure.toString());
        }
    }

    private void send(List<GameSubscriber> present, GameFeed.Snapshot latest) {
        roster = latest.roster();
        Map<Integer, String> updates = new HashMap<>();
        for (GameSubscriber follower : present) {
            if (!latest.roster().admits(follower.connection.caller, follower.link)) {
                dismiss(follower, ErrorCode.NO_SUCH_LINK.word());
            } else if (follower.version < latest.version()) {
                follower.send(updates.computeIfAbsent(follower.sequence, from -> update(latest, from)));
                follower.sequence = latest.sequence();
                follower.version = latest.version();
            }
        }
    }

    private String update(GameFeed.Snapshot latest, int from) {
        List<LoggedBatch> turns = latest.turns().stream()
                .map(turn -> turn.between(from, latest.sequence()))
                .filter(turn -> !turn.inputs().isEmpty())
                .toList();
        return json.writeValueAsString(new Update(
                "update",
                game,
                latest.sequence(),
                turns,
                latest.state(),
                latest.open(),
                latest.roster().players()));
    }

    private void dismiss(GameSubscriber follower, String code) {
        follower.send(json.writeValueAsString(new Unfollowed("unfollowed", game, code)));
        dismissed.accept(follower);
    }
}
