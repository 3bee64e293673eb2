package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.VolumeSetting;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;

/** Small parts that several screens have. */
public final class Widgets {
    private Widgets() {}

    public static void addStars(App app, Element holder, int earned) {
        for (int star = 1; star <= 3; star++) {
            app.theme.addSprite(holder, star <= earned ? "star" : "star-empty", star <= earned ? "earned" : "");
        }
        holder.setAttribute("role", "img");
        holder.setAttribute("aria-label", app.text("stars", earned));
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

    /** Minutes and seconds. */
    public static String clock(int seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** A picture and a count for each asset. */
    public static void addAmounts(App app, Element holder, JsonValue amounts) {
        for (String asset : amounts.keys()) {
            Element amount = holder.add("span");
            amount.setClass("amount", true);
            app.theme.addSprite(amount, spriteOf(app, asset), "").setAttribute("alt", nameOf(app, asset));
            amount.add("b").setText(app.theme.messages().number(amounts.whole(asset)));
        }
    }

    public static String spriteOf(App app, String asset) {
        return switch (asset) {
            case "coins" -> "coin";
            case "lives" -> "life";
            default -> app.theme.skin().hasSprite(asset.replace(':', '-')) ? asset.replace(':', '-') : "bundle";
        };
    }

    /** Of a level or a ware, in the player's language. */
    public static String nameOf(App app, JsonValue named) {
        return app.theme.messages().name(named.text("name"));
    }

    public static String titleOf(App app, JsonValue level) {
        // A retired level has no number.
        return level.whole("number") == 0
                ? nameOf(app, level)
                : app.text("level.title", level.whole("number"), nameOf(app, level));
    }

    public static String nameOf(App app, String asset) {
        return app.text(
                asset.startsWith("set:") ? "asset.set" : app.theme.messages().has(asset) ? asset : "thing." + asset);
    }

    /** Puts a new element for a board on a screen of the {@code play} template, in place of any that it has. */
    public static Element newBoard(App app, Element screen) {
        Element board = app.theme.build("board");
        screen.find(".stage").setText("");
        screen.find(".stage").append(board);
        return board;
    }

    /** Gives a game's screen the buttons of another template, in place of its own. */
    public static Element replaceTools(App app, Element screen, String template) {
        Element tools = app.theme.build(template);
        screen.find(".tools").remove();
        screen.append(tools);
        return tools;
    }

    /** Adds a button that leads to a game's replay to a row of a list; {@code name} tells it from the others. */
    public static void offerReplay(App app, Element row, String game, String name) {
        Element button = app.theme.build("to-replay");
        button.setAttribute("aria-label", app.text("replay.open", name));
        app.onClick(button, () -> app.navigator.go(Route.replay(game)));
        row.append(button);
    }

    /** Adds a picture, a name and a sentence to a list. */
    public static Element addLesson(App app, Element list, List<String> sprites, String name, String sentence) {
        return addPictured(app, list, LessonPictures.inARow(sprites), name, sentence);
    }

    private static Element addPictured(App app, Element list, List<List<String>> cells, String name, String sentence) {
        Element item = app.theme.build("lesson");
        app.theme.addCells(item.find(".pictures"), cells);
        item.find("b").setText(name);
        item.find("p span").setText(sentence);
        list.append(item);
        return item;
    }

    public static Element addLesson(App app, Element list, String lesson) {
        return addPictured(
                app, list, LessonPictures.of(lesson), app.text("thing." + lesson), app.text("lesson." + lesson));
    }

    public static void addVolumes(App app, Element holder) {
        Element volumes = app.theme.build("volumes");
        holder.append(volumes);
        bind(app, volumes.find(".sound"), app.theme.sounds().volume());
        bind(app, volumes.find(".music"), app.music.volume());
    }

    private static void bind(App app, Element slider, VolumeSetting volume) {
        slider.setValue(String.valueOf(volume.percent()));
        slider.setStyle("--filled", volume.percent() + "%");
        slider.on("input", () -> {
            volume.set(Numbers.parse(slider.value()));
            slider.setStyle("--filled", volume.percent() + "%");
            app.theme.sounds().play("click");
        });
    }
}
