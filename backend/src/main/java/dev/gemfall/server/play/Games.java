package dev.gemfall.server.play;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Starts, shows and abandons games. */
@Service
public class Games {
    private final GameStore store;
    private final LiveGames live;
    private final LevelCatalogue levels;
    private final Rounds rounds;
    private final OwnedSets sets;
    private final Kits kits;
    private final Rewards rewards;
    private final Wallet wallet;

    Games(
            GameStore store,
            LiveGames live,
            LevelCatalogue levels,
            Rounds rounds,
            OwnedSets sets,
            Kits kits,
            Rewards rewards,
            Wallet wallet) {
        this.store = store;
        this.live = live;
        this.levels = levels;
        this.rounds = rounds;
        this.sets = sets;
        this.kits = kits;
        this.rewards = rewards;
        this.wallet = wallet;
    }

    public List<OpenGame> openTo(UUID player) {
        return store.openTo(player);
    }

    /** Abandons the player's open game of the same mode. */
    @Transactional
    GameView start(UUID player, String choice) {
        wallet.lock(player);
        Round round = rounds.choose(player, choice);
        Level level = round.revision().level();
        Kit kit = level.tiers() == 0 ? null : sets.kitFor(player, level.tiers());
        Game game = Replay.of(kit == null ? level : level.with(kit), round.seed(), Stakes.REAL, List.of());
        store.abandonOpen(player, level.mode());
        StoredGame stored = store.create(player, round, kit == null ? null : kits.pin(kit), game.status());
        // Painted lines can win a level before its first move.
        return view(player, stored, game, rewards.settle(stored, game, player));
    }

    GameView show(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        return view(player, stored, live.copyOf(stored), rewards.paid(stored, player));
    }

    void abandon(UUID player, UUID id) {
        store.abandon(store.find(id, player).id());
    }

    Input hint(UUID player, UUID id) {
        StoredGame stored = store.find(id, player);
        Input hint = stored.open() ? Hints.next(live.copyOf(stored)) : null;
        if (hint == null) {
            throw new Problem(ErrorCode.GAME_OVER, "The game is over, so there is no move to suggest.");
        }
        return hint;
    }

    private GameView view(UUID player, StoredGame stored, Game game, Reward reward) {
        Revision revision = levels.revision(stored.revisionId());
        Kit kit = kits.of(stored);
        return new GameView(
                stored.id(),
                stored.kind(),
                revision.level().mode(),
                revision.levelId(),
                stored.seed(),
                stored.rulesVersion(),
                revision.document(),
                kit == null ? null : kit.config(),
                kit == null ? null : kit.sets(),
                stored.sequence(),
                store.inputs(stored.id(), 0, stored.sequence()),
                game.state(),
                stored.open(),
                stored.open() ? rewards.terms(stored, player) : null,
                reward);
    }
}
