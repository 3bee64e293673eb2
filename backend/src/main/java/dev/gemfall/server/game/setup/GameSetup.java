package dev.gemfall.server.game.setup;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.game.store.GameKind;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a new game is to be.
 *
 * @param choice what the player asked for: a level's id, endless or daily
 * @param ranked whether it is to be a ranked game
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
public record GameSetup(
        String choice,
        GameKind kind,
        LevelRevision revision,
        GameSpec spec,
        boolean ranked,
        @Nullable LocalDate rankedDay) {
    /** As a ranked game, if a leaderboard could take its score. Endless play and repeated challenges have none. */
    public GameSetup rankedIfItCanBe() {
        return kind == GameKind.LISTED || rankedDay != null
                ? new GameSetup(choice, kind, revision, spec.ranked(), true, rankedDay)
                : this;
    }

    public boolean costsLife() {
        return kind.costsLife(spec.level());
    }
}
