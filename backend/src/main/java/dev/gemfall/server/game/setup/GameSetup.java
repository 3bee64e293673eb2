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
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
public record GameSetup(
        String choice,
        GameKind kind,
        LevelRevision revision,
        GameSpec spec,
        @Nullable LocalDate rankedDay) {
    public boolean costsLife() {
        return kind.costsLife(spec.level());
    }
}
