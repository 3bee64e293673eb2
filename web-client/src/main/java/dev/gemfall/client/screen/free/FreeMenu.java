package dev.gemfall.client.screen.free;

import dev.gemfall.client.free.FreeGame;
import dev.gemfall.client.free.FreeRules;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;

/** Free play's pause panel, where the rules of the next game are chosen. */
final class FreeMenu {
    private final App app;
    private final Element panel;

    /** {@code start} gets the rules for a new game. */
    FreeMenu(App app, FreeGame current, Runnable resume, Consumer<FreeRules> start) {
        this.app = app;
        panel = app.theme.build("free-menu");
        FreeRules rules = current.rules();
        IntSupplier seconds = choice(".times", FreeRules.TIMES, rules.seconds(), this::time);
        IntSupplier size = choice(".sizes", FreeRules.SIZES, rules.size(), side -> app.text("free.side", side));
        IntSupplier colours = choice(".colours", FreeRules.COLOURS, rules.colours(), String::valueOf);
        Element bonuses = panel.find(".switch");
        bonuses.setAttribute("aria-checked", String.valueOf(rules.bonuses()));
        app.onClick(bonuses, () -> bonuses.setAttribute("aria-checked", String.valueOf(!isOn(bonuses))));

        boolean resumable = current.isBegun() && current.game().status() == Status.PLAYING;
        panel.find(".resume").setHidden(!resumable);
        app.onClick(panel.find(".resume"), resume);
        Element fresh = panel.find(".restart");
        fresh.setText(app.text(resumable ? "action.restart" : "action.play"));
        fresh.setClass("blue", resumable);
        panel.find(resumable ? ".resume" : ".restart").setAttribute("autofocus", "");
        app.onClick(
                fresh,
                () -> start.accept(
                        new FreeRules(seconds.getAsInt(), size.getAsInt(), colours.getAsInt(), isOn(bonuses))));
        app.onClick(panel.find(".to-map"), app::toMap);
    }

    Element element() {
        return panel;
    }

    /** Fills a group with a button for each value, and gives the way to ask which is pressed. */
    private IntSupplier choice(String selector, List<Integer> values, int chosen, IntFunction<String> words) {
        Element group = panel.find(selector);
        for (int value : values) {
            Element button = group.add("button");
            button.setText(words.apply(value));
            button.setValue(String.valueOf(value));
            button.setAttribute("aria-pressed", String.valueOf(value == chosen));
            app.onClick(button, () -> {
                group.findAll("button").forEach(other -> other.setAttribute("aria-pressed", "false"));
                button.setAttribute("aria-pressed", "true");
            });
        }
        return () -> Numbers.parse(group.find("[aria-pressed=true]").value());
    }

    private String time(int seconds) {
        return seconds == 0 ? app.text("kind.endless") : app.text("free.minutes", seconds / 60);
    }

    private static boolean isOn(Element toggle) {
        return toggle.attribute("aria-checked").equals("true");
    }
}
