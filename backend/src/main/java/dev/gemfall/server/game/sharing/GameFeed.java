package dev.gemfall.server.game.sharing;

import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.store.GameCache;
import dev.gemfall.server.game.store.GameLinkStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.LoggedBatch;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.SeatedPlayer;
import dev.gemfall.server.game.store.StoredGame;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Tells those who follow a shared game what is committed of it. */
@Service
public class GameFeed {
    /** One who lacks more inputs than this fetches the game instead, which keeps a message small. */
    static final int MOST_INPUTS_BEHIND = 2000;

    private final GameStore store;
    private final InputLog log;
    private final GameCache cache;
    private final SeatStore seats;
    private final GameLinkStore links;

    GameFeed(GameStore store, InputLog log, GameCache cache, SeatStore seats, GameLinkStore links) {
        this.store = store;
        this.log = log;
        this.cache = cache;
        this.seats = seats;
        this.links = links;
    }

    /** A game as it stands, with its latest turns. */
    public record Snapshot(
            int sequence, List<LoggedBatch> turns, Map<String, Object> state, boolean open, Roster roster) {
        /** As {@link GameFeed#versions} gives it. */
        public int version() {
            return sequence + roster.changes();
        }
    }

    /** Who plays a game and by which links it is shared, after so many {@code changes}. */
    public record Roster(int changes, List<SeatedPlayer> players, Map<UUID, Integer> seats, Set<String> links) {
        /** With no link, for one of its own players or for those who help players. */
        public boolean admits(Caller caller, @Nullable String link) {
            return link == null ? caller.may(Permission.HELP_PLAYERS) || !links.isEmpty() : links.contains(link);
        }
    }

    /** Throws a {@link Problem} unless the game is shared with the player, and they can go on from this sequence. */
    public void admit(Caller caller, UUID game, @Nullable String link, int sequence) {
        if (link != null && !links.find(link).gameId().equals(game)) {
            throw GameLinkStore.noSuchLink();
        }
        StoredGame stored = link == null && !caller.may(Permission.HELP_PLAYERS)
                ? store.find(game, caller.id())
                : store.findOfAnybody(game);
        if (!stored.shared() && !caller.may(Permission.HELP_PLAYERS)) {
            throw new Problem(ErrorCode.NO_SUCH_LINK, "This game is not shared.");
        }
        if (sequence > stored.sequence() || sequence < stored.sequence() - MOST_INPUTS_BEHIND) {
            throw new Problem(
                            ErrorCode.SEQUENCE_CONFLICT,
                            "The game has " + stored.sequence() + " inputs. Fetch it again.")
                    .with("sequence", stored.sequence());
        }
    }

    /** {@code known} is the roster of the last snapshot, which is read again only if it has changed. */
    public Snapshot since(UUID game, int sequence, @Nullable Roster known) {
        StoredGame stored = store.findOfAnybody(game);
        return new Snapshot(
                stored.sequence(),
                log.turns(game, sequence, stored.sequence()),
                cache.copyOf(stored).state(),
                stored.open(),
                known != null && known.changes() == stored.changes() ? known : roster(stored));
    }

    /** As {@link GameStore#versions}. */
    public Map<UUID, Integer> versions(Collection<UUID> games) {
        return store.versions(games);
    }

    private Roster roster(StoredGame stored) {
        List<Seat> taken = seats.in(stored.id());
        return new Roster(
                stored.changes(),
                Seat.show(taken),
                taken.stream().collect(Collectors.toMap(Seat::player, Seat::number)),
                links.to(stored.id()).stream().map(GameLinkStore.Link::secret).collect(Collectors.toSet()));
    }
}
