package dev.gemfall.server.game.setup;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Game;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.store.GameSpecStore;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Stores a new game, for one player or a room. The caller's transaction holds the player's wallet. */
@Component
public class GameCreator {
    private final GameStore store;
    private final GameSpecStore specs;
    private final UnplayedDeals deals;
    private final Clock clock;

    GameCreator(GameStore store, GameSpecStore specs, UnplayedDeals deals, Clock clock) {
        this.store = store;
        this.specs = specs;
        this.deals = deals;
        this.clock = clock;
    }

    /** The row of a game that has been opened from its setup, and is yet to be stored. */
    public StoredGame prepare(GameSetup setup, Game game) {
        GameSpec spec = setup.spec();
        Instant now = clock.instant();
        return new StoredGame(
                UUID.randomUUID(),
                setup.kind(),
                spec.mode(),
                setup.revision().id(),
                specs.saveKit(spec),
                spec.seed(),
                spec.rulesVersion(),
                0,
                0,
                0,
                game.status(),
                !game.status().isFinal(),
                false,
                now,
                now,
                false,
                false,
                0,
                setup.ranked(),
                setup.rankedDay());
    }

    /** A stored game without a move that can stand for the prepared one. */
    public Optional<StoredGame> findUntouched(Caller caller, GameSetup setup, StoredGame prepared) {
        return deals.findUntouched(caller, setup.choice(), prepared).map(store::findOfAnybody);
    }

    public StoredGame create(Caller caller, GameSetup setup, StoredGame prepared) {
        store.create(prepared, caller.id());
        deals.record(caller, setup.choice(), prepared.id());
        return prepared;
    }
}
