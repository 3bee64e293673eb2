package dev.gemfall.server.play;

import dev.gemfall.server.level.Revision;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a new game is to be played on.
 *
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
record Round(
        GameKind kind,
        Revision revision,
        int seed,
        @Nullable LocalDate rankedDay) {
    /** The one that a game is played on. */
    static Round of(StoredGame game, Revision revision) {
        return new Round(game.kind(), revision, game.seed(), game.rankedDay());
    }

    boolean costsLife() {
        return kind != GameKind.DAILY && revision.level().costsLife();
    }
}
