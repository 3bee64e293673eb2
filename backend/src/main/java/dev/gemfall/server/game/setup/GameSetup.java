package dev.gemfall.server.game.setup;

import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.content.level.LevelRevision;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a new game is to be played on.
 *
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
public record GameSetup(
        GameKind kind,
        LevelRevision revision,
        int seed,
        @Nullable LocalDate rankedDay) {
    /** The one that a game is played on. */
    public static GameSetup of(StoredGame game, LevelRevision revision) {
        return new GameSetup(game.kind(), revision, game.seed(), game.rankedDay());
    }

    public boolean costsLife() {
        return kind != GameKind.DAILY && revision.level().costsLife();
    }
}
