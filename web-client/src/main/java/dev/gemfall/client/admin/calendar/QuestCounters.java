package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** The things that a quest can count, in the admin's words. */
final class QuestCounters {
    private static final List<String> OF_ANY_GAME = List.of("wins", "stars");

    private QuestCounters() {}

    static void addOptions(Theme theme, Element select) {
        addGroup(theme, select, "In either game", OF_ANY_GAME);
        for (Mode mode : Mode.values()) {
            addGroup(theme, select, mode == Mode.POOL ? "In the pool" : "On the board", mode.counters());
        }
    }

    static String title(Theme theme, String counter) {
        return switch (counter) {
            case "wins" -> "Wins";
            case "stars" -> "Stars earned";
            case "gems" -> "Gems of any colour";
            case "bonuses" -> "Bonuses made";
            case "merges" -> "Merges";
            default -> theme.messages().text((Numbers.parse(counter) < 0 ? "goal." : "thing.gem-") + counter);
        };
    }

    private static void addGroup(Theme theme, Element select, String label, List<String> counters) {
        Element group = select.add("optgroup");
        group.setAttribute("label", label);
        counters.forEach(counter -> SmallWidgets.option(group, counter, title(theme, counter)));
    }
}
