package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import java.util.List;

/** {@code #/levels} lists the first game's levels, {@code #/levels/of/pool} another's, and {@code #/levels/id} is one. */
public final class LevelsSection {
    static final String ROUTE = "/levels/";
    private static final String LIST = "of/";

    private LevelsSection() {}

    public static Section of(List<LevelMode> modes) {
        return new Section("levels", "Levels", "mode-match", "levels.html", visit -> open(visit, modes));
    }

    static String listOf(LevelMode mode) {
        return ROUTE + LIST + mode.mode();
    }

    private static void open(Visit visit, List<LevelMode> modes) {
        String argument = visit.argument();
        if (argument.isEmpty() || argument.startsWith(LIST)) {
            new LevelList(visit, modes, find(modes, argument.replace(LIST, ""))).load();
            return;
        }
        visit.api().get("levels/" + visit.desk().encode(argument)).send(answer -> {
            AdminLevel level = new AdminLevel(answer.body());
            LevelMode mode = find(modes, level.mode());
            visit.load(mode.file(), () -> new LevelPage(visit, mode, level));
        });
    }

    private static LevelMode find(List<LevelMode> modes, String name) {
        return modes.stream()
                .filter(mode -> mode.mode().equals(name))
                .findFirst()
                .orElse(modes.get(0));
    }
}
