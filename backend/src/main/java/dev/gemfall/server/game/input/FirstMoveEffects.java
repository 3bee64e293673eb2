package dev.gemfall.server.game.input;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.economy.shop.OwnedObjectSets;
import dev.gemfall.server.game.setup.UnplayedDeals;
import dev.gemfall.server.game.store.GameSpecStore;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** A game's first move uses up its deal, keeps its object sets, and in an abandoned game costs the life that came back. */
@Component
record FirstMoveEffects(UnplayedDeals deals, SeatStore seats, GameSpecStore specs, OwnedObjectSets sets) {
    /** The caller's transaction stores the move, and holds the wallets of the game's players. */
    void settle(StoredGame game, UUID player) {
        GameSpec spec = specs.of(game);
        if (!game.open() && game.kind().costsLife(spec.level())) {
            seats.stakeLate(player, game.id());
        }
        deals.useUp(game.id());
        Kit kit = spec.kit();
        if (kit != null) {
            sets.keepPlayed(player, kit);
        }
    }
}
