package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import java.util.List;

/** {@code #/levels} lists the first game's levels, {@code #/levels/of/pool} another's, and {@code #/levels/id} is one. */
public final class LevelsSection {
    static final String ROUTE = "/levels/";
    private static final String LIST = "of/";

    private LevelsSection() {}

    public static NavigationEntry of(List<AdminGameMode> modes) {
        return new NavigationEntry("levels", "Levels", "mode-match", "levels.html", visit -> open(visit, modes));
    }

    static String listOf(AdminGameMode mode) {
        return ROUTE + LIST + mode.mode();
    }

    private static void open(PageContext visit, List<AdminGameMode> modes) {
        String argument = visit.argument();
        if (argument.isEmpty() || argument.startsWith(LIST)) {
            new LevelListPage(visit, modes, find(modes, argument.replace(LIST, ""))).load();
            return;
        }
        visit.api().get("levels/" + visit.desk().encode(argument)).send(answer -> {
            AdminLevel level = new AdminLevel(answer.body());
            AdminGameMode mode = find(modes, level.mode());
            visit.load(mode.file(), () -> new LevelPage(visit, mode, level));
        });
    }

    private static AdminGameMode find(List<AdminGameMode> modes, String name) {
        return modes.stream()
                .filter(mode -> mode.mode().equals(name))
                .findFirst()
                .orElse(modes.get(0));
    }
}
