package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.mode.Mode;
import java.util.List;
import java.util.function.Consumer;

/** Compares what the garden costs with what the published levels of all games pay. */
record StarBudget(int levels) {
    private static final int STARS_PER_LEVEL = 2;

    static void load(AdminApi api, Consumer<StarBudget> then) {
        count(api, Mode.words(), 0, then);
    }

    private static void count(AdminApi api, List<String> modes, int counted, Consumer<StarBudget> then) {
        if (modes.isEmpty()) {
            then.accept(new StarBudget(counted));
        } else {
            api.request(AdminRoutes.searchLevels(modes.get(0), "published", null, 1, 1))
                    .send(found -> count(api, modes.subList(1, modes.size()), counted + found.total(), then));
        }
    }

    void showIn(Element figures, StoredGarden garden) {
        int pay = levels * STARS_PER_LEVEL;
        boolean enough = pay >= garden.cost();
        figures.find(".cost").setText(stars(garden.cost()));
        figures.find(".size")
                .setText(NumberFormat.count(garden.tasks().size(), "task") + " in "
                        + NumberFormat.count(garden.areas().size(), "area"));
        figures.find(".pay").setText(stars(pay));
        figures.find(".levels").setText(NumberFormat.count(levels, "published level") + " at two stars each");
        figures.find(".balance").setClass("short", !enough);
        figures.find(".balance dt").setText(enough ? "Left over" : "Short by");
        figures.find(".balance dd").setText(stars(Math.abs(pay - garden.cost())));
        figures.find(".balance .hint").setText(enough ? "For star chests" : "It takes more levels, or better wins");
    }

    private static String stars(int count) {
        return NumberFormat.count(count, "star");
    }
}
