package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Rng;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Small parts that several screens have. */
public final class Widgets {
    private Widgets() {}

    public static void addStars(Ui ui, Element holder, int earned) {
        for (int star = 1; star <= 3; star++) {
            ui.theme().addSprite(holder, star <= earned ? "star" : "star-empty", star <= earned ? "earned" : "");
        }
        holder.setAttribute("role", "img");
        holder.setAttribute("aria-label", ui.text("stars", earned));
    }

    public static void throwConfetti(Element sky, int scraps) {
        List<String> colours = List.of("red-light", "gold", "green-light", "blue-light", "chalk");
        Rng rng = new Rng(scraps);
        for (int scrap = 0; scrap < scraps; scrap++) {
            Element paper = sky.add("i");
            paper.setStyle("--left", rng.below(100) + "%");
            paper.setStyle("--drift", rng.below(160) - 80 + "px");
            paper.setStyle("--wait", rng.below(700) + "ms");
            paper.setStyle("--time", 1300 + rng.below(900) + "ms");
            paper.setStyle("--colour", "var(--" + colours.get(scrap % colours.size()) + ")");
        }
    }

    /** The sprite of a player's face, or for one who has none, such as a deleted player, that of nobody. */
    public static String faceOf(@Nullable Integer face) {
        return face == null || face == 0 ? "avatar" : "face-" + face;
    }

    /** Minutes and seconds. */
    public static String clock(int seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    public static String titleOf(Ui ui, int number, String name) {
        // A retired level has no number.
        return number == 0 ? name : ui.text("level.title", number, name);
    }

    /** Puts a new element for a board on a screen of the {@code play} template, in place of any that it has. */
    public static Element newBoard(Ui ui, Element screen) {
        return screen.find(".stage").setContent(ui.build("board"));
    }

    /** Gives a game's screen the buttons of another template, in place of its own. */
    public static Element replaceTools(Ui ui, Element screen, String template) {
        screen.find(".tools").remove();
        return screen.append(ui.build(template));
    }

    /** Has each button with a {@code data-route} go there. */
    public static void linkRoutes(Ui ui, Navigator navigator, Element holder) {
        for (Element button : holder.findAll("[data-route]")) {
            ui.onClick(button, () -> navigator.go(Route.parse(button.attribute("data-route"))));
        }
    }

    /** Adds pictures, a name and a sentence to a list. */
    public static Element addLesson(Ui ui, Element list, List<List<String>> cells, String name, String sentence) {
        Element item = list.append(ui.build("lesson"));
        ui.theme().addCells(item.find(".pictures"), cells);
        item.find("b").setText(name);
        item.find("p span").setText(sentence);
        return item;
    }

    public static Element addLesson(Ui ui, Element list, String lesson) {
        return addLesson(ui, list, LessonPictures.of(lesson), ui.text("thing." + lesson), ui.text("lesson." + lesson));
    }
}
