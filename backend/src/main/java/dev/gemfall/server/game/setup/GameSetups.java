package dev.gemfall.server.game.setup;

import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.LevelUnlocks;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Turns what a player asks to play into a level and a seed, if they may play it. The caller's transaction starts the
 * game, and holds the player's wallet.
 */
@Component
public class GameSetups {
    private static final String ENDLESS = "endless";
    private static final String END_OF_POOL = LevelList.endOf(PoolLevel.MODE);

    private final LevelCatalogue levels;
    private final LevelUnlocks unlocks;
    private final DailyChallenges challenges;
    private final UnplayedDeals deals;

    GameSetups(LevelCatalogue levels, LevelUnlocks unlocks, DailyChallenges challenges, UnplayedDeals deals) {
        this.levels = levels;
        this.unlocks = unlocks;
        this.challenges = challenges;
        this.deals = deals;
    }

    public GameSetup choose(UUID player, String choice) {
        return switch (choice) {
            case ENDLESS -> endless(player);
            case "daily" -> challenges.today(player);
            default -> listed(player, levels.list().find(choice));
        };
    }

    public GameSetup together(UUID player, String level) {
        GameSetup alone = listed(player, levels.list().find(level));
        if (!alone.revision().level().suitsCoOp()) {
            throw new Problem(
                    ErrorCode.NOT_FOR_COOP, "Only a board level without a time limit can be played together.");
        }
        return new GameSetup(GameKind.COOP, alone.revision(), alone.seed(), null);
    }

    public GameSetup joining(UUID player, StoredGame room) {
        if (!unlocks.begin(player, levelOf(room))) {
            throw locked();
        }
        return GameSetup.of(room, levels.revision(room.revisionId()));
    }

    public boolean mayJoin(UUID player, StoredGame room) {
        return unlocks.isUnlocked(player, levelOf(room));
    }

    public String levelOf(StoredGame game) {
        return levels.revision(game.revisionId()).levelId();
    }

    /** Endless play opens when the player has won the last of the pool's levels. */
    boolean mayPlayEndless(UUID player) {
        return !levels.list().endless().isEmpty() && unlocks.isUnlocked(player, END_OF_POOL);
    }

    private GameSetup listed(UUID player, ListedLevel level) {
        if (!unlocks.begin(player, level.id())) {
            throw locked();
        }
        return new GameSetup(GameKind.LISTED, levels.revision(level.revisionId()), deals.seedFor(player, level.id()), null);
    }

    private GameSetup endless(UUID player) {
        List<ListedLevel> choices = levels.list().endless();
        if (choices.isEmpty() || !unlocks.begin(player, END_OF_POOL)) {
            throw new Problem(ErrorCode.LEVEL_LOCKED, "Endless play opens when the last pool level is won.");
        }
        int seed = deals.seedFor(player, ENDLESS);
        return new GameSetup(
                GameKind.ENDLESS,
                levels.revision(choices.get(seed % choices.size()).revisionId()),
                seed,
                null);
    }

    private static Problem locked() {
        return new Problem(ErrorCode.LEVEL_LOCKED, "Win the level before this one first.");
    }
}
