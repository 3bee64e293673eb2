package dev.gemfall.client;

import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.level.LevelMode;
import dev.gemfall.client.admin.level.LevelsSection;
import dev.gemfall.client.editor.BoardEditor;
import java.util.ArrayList;
import java.util.List;

/** The pages of the admin's site, in the order of its navigation, and the form of each game's levels. */
final class AdminSections {
    private AdminSections() {}

    static List<Section> all() {
        List<LevelMode> modes = new ArrayList<>();
        modes.add(BoardEditor.mode());

        List<Section> sections = new ArrayList<>();
        sections.add(LevelsSection.of(modes));
        return sections;
    }
}
