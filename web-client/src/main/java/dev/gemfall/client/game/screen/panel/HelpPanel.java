package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.lesson.LessonCellFinder;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.LessonNames;
import java.util.List;

/** Every piece of both games, with the sentence that teaches it. */
public final class HelpPanel {
    private final Ui ui;
    private final Element panel;

    private HelpPanel(Ui ui) {
        this.ui = ui;
        panel = ui.build("help");
    }

    public static Element build(Ui ui) {
        HelpPanel help = new HelpPanel(ui);
        help.add("basics", "stars", "star");
        help.add("basics", "lives", "life");
        help.add("basics", "coins", "coin");
        help.add("basics", "startingBonuses", "rocket-h", "bomb");
        help.add("basics", "streak", "streak");
        help.add("basics", "hard", "badge-hard", "badge-very-hard");
        help.add("basics", "together", "face-1", "face-2");
        help.addGems();
        for (String lesson : LessonNames.all()) {
            if (!lesson.equals(KindCatalogue.GEM.word())) {
                reachable(Widgets.addLesson(ui, help.list(sectionOf(lesson)), lesson));
            }
        }
        help.add("pool", "twins", "object-strawberry", "object-strawberry");
        help.add("pool", "sizes", "object-kiwi", "object-orange");
        help.add("pool", "timer", "timer");
        help.add("pool", "gold", "coin");
        help.panel.findAll("[data-section=keys] li").forEach(HelpPanel::reachable);
        return help.panel;
    }

    private static String sectionOf(String lesson) {
        if (LessonCellFinder.kindOf(lesson) instanceof Bonus) {
            return "bonuses";
        }
        if (LessonCellFinder.boosterOf(lesson) != null) {
            return "boosters";
        }
        return lesson.contains("+") ? "combinations" : "obstacles";
    }

    private void addGems() {
        reachable(Widgets.addLesson(ui, list("board"), KindCatalogue.GEM.word()));
        Element row = list("board").add("li", "gems");
        for (int colour = 0; colour < Gem.MOST_COLOURS; colour++) {
            int gem = PackedThing.gem(colour);
            Element picture = ui.theme().addSprite(row, PieceSpriteNames.of(gem), "");
            picture.setAttribute("alt", ui.text(PieceSpriteNames.nameOf(gem)));
        }
    }

    private void add(String section, String topic, String... sprites) {
        List<List<String>> cells = LessonPictures.inARow(List.of(sprites));
        reachable(Widgets.addLesson(
                ui, list(section), cells, ui.text("help." + topic), ui.text("help." + topic + ".text")));
    }

    private Element list(String section) {
        return panel.find("[data-section=" + section + "]");
    }

    /** A gamepad scrolls only by moving the focus. */
    private static void reachable(Element item) {
        item.setAttribute("tabindex", "0");
    }
}
