package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import java.util.List;

/** {@code #/levels} lists the first game's levels, {@code #/levels/of/pool} another's, and {@code #/levels/id} is one. */
public record LevelsSection(List<AdminGameMode> modes) {
    static final String ROUTE = "/levels/";
    private static final String LIST = "of/";

    static String listOf(AdminGameMode mode) {
        return ROUTE + LIST + mode.mode();
    }

    public void open(PageContext context) {
        String argument = context.argument();
        if (argument.isEmpty() || argument.startsWith(LIST)) {
            LevelListPage.open(context, modes, named(argument.replace(LIST, "")));
            return;
        }
        context.api()
                .request(AdminRoutes.showAdminLevel(AdminApi.encode(argument)))
                .send(level -> {
                    AdminGameMode mode = named(level.mode());
                    context.loadTemplates(mode.file(), () -> new LevelPage(context, mode, level));
                });
    }

    private AdminGameMode named(String name) {
        return AdminGameMode.find(modes, mode -> mode.mode().equals(name));
    }
}
