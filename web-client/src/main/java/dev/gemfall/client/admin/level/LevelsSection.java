package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Section;
import java.util.List;

/** {@code #/levels} lists the first game's levels, {@code #/levels/of/pool} another's, and {@code #/levels/id} is one. */
public final class LevelsSection {
    private LevelsSection() {}

    public static Section of(List<LevelMode> modes) {
        return new Section("levels", "Levels", "mode-match", "levels.html", visit -> visit.show("levels"));
    }
}
