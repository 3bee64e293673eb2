package dev.gemfall.server.game.websocket;

import dev.gemfall.server.core.database.DatabaseOutage;
import dev.gemfall.server.core.process.DaemonThreads;
import dev.gemfall.server.game.sharing.GameFeed;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The games that this node's sockets follow. */
@Component
class GameBroadcaster implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(GameBroadcaster.class);

    private static final int SENDER_THREADS = 4;

    private final Map<UUID, GameSubscribers> byGame = new ConcurrentHashMap<>();
    private final ScheduledThreadPoolExecutor senders = new ScheduledThreadPoolExecutor(
            SENDER_THREADS, DaemonThreads.named("broadcast-"), new ThreadPoolExecutor.DiscardPolicy());
    private final GameFeed feed;
    private final JsonMapper json;

    GameBroadcaster(GameFeed feed, JsonMapper json) {
        this.feed = feed;
        this.json = json;
    }

    /** In place of what the socket followed before. */
    void follow(GameSubscriber follower) {
        feed.admit(follower.connection.caller, follower.game, follower.link, follower.sequence);
        remove(follower.connection.follow(follower));
        byGame.compute(follower.game, (game, known) -> {
            GameSubscribers subscribers = known == null ? new GameSubscribers(game, feed, json, this::remove) : known;
            subscribers.followers.add(follower);
            return subscribers;
        });
        if (!follower.connection.isOpen()) {
            // Another thread closed it meanwhile, and found nothing to remove.
            remove(follower);
        }
        wake(follower.game);
    }

    void unfollow(SocketConnection connection) {
        remove(connection.follow(null));
    }

    void wake(UUID game) {
        GameSubscribers subscribers = byGame.get(game);
        if (subscribers != null) {
            subscribers.wake(senders);
        }
    }

    /** Null unless the socket follows a game in which its player has a seat. */
    @Nullable
    Integer seatOf(GameSubscriber follower) {
        GameSubscribers subscribers = byGame.get(follower.game);
        return subscribers == null ? null : subscribers.seatOf(follower.connection.caller.id());
    }

    /** Sends a message to all who follow a game, but for the player in one seat. */
    void tellOthers(UUID game, int seat, String message) {
        GameSubscribers subscribers = byGame.get(game);
        for (GameSubscriber follower : subscribers == null ? Set.<GameSubscriber>of() : subscribers.followers) {
            if (!Objects.equals(seatOf(follower), seat)) {
                follower.send(message);
            }
        }
    }

    @Override
    public void close() {
        senders.shutdownNow();
    }

    private void remove(@Nullable GameSubscriber follower) {
        if (follower != null) {
            byGame.computeIfPresent(follower.game, (game, subscribers) -> {
                subscribers.followers.remove(follower);
                return subscribers.followers.isEmpty() ? null : subscribers;
            });
        }
    }

    /** A notification is lost when its node dies just after the commit, or this one is cut off from the database. */
    @Scheduled(fixedDelayString = "1s")
    void catchUp() {
        Map<UUID, GameSubscribers> followed = Map.copyOf(byGame);
        try {
            Map<UUID, Integer> versions = followed.isEmpty() ? Map.of() : feed.versions(followed.keySet());
            followed.forEach((game, subscribers) -> {
                if (subscribers.isBehind(versions.get(game))) {
                    subscribers.wake(senders);
                }
            });
        } catch (RuntimeException failure) {
            if (!DatabaseOutage.explains(failure)) {
                LOG.warn("Cannot look for missed moves", failure);
            }
        }
    }
}
