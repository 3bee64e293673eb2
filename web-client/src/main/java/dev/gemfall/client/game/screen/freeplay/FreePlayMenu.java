package dev.gemfall.client.game.screen.freeplay;

import dev.gemfall.client.game.freeplay.FreeGame;
import dev.gemfall.client.game.freeplay.FreePlayOptions;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.function.IntFunction;

/** Free play's pause panel, where the rules of the next game are chosen. */
final class FreePlayMenu {
    private final Ui ui;
    private final FreeGame current;
    private final Element panel;
    private final boolean resumable;

    /** {@code start} begins a game by {@link FreeGame#choices}. */
    FreePlayMenu(Ui ui, FreeGame current, Runnable resume, Runnable start, Runnable leave) {
        this.ui = ui;
        this.current = current;
        panel = ui.build("free-menu");
        FreePlayOptions chosen = current.choices();
        offer(".times", FreePlayOptions.TIMES, chosen.seconds(), this::time);
        offer(".sizes", FreePlayOptions.SIZES, chosen.size(), side -> ui.text("free.side", side));
        offer(".colours", FreePlayOptions.COLOURS, chosen.colours(), String::valueOf);
        Element bonuses = panel.find(".switch");
        bonuses.setFlag("aria-checked", chosen.bonuses());
        ui.onClick(bonuses, () -> {
            bonuses.setFlag("aria-checked", !isOn(bonuses));
            keepChoices();
        });

        resumable = current.isBegun() && current.game().status() == Status.PLAYING;
        panel.find(".resume").setHidden(!resumable);
        panel.find(resumable ? ".resume" : ".restart").setAttribute("autofocus", "");
        ui.onClick(panel.find(".resume"), resume);
        ui.onClick(panel.find(".restart"), start);
        ui.onClick(panel.find(".to-map"), leave);
        showActions();
    }

    Element element() {
        return panel;
    }

    /** Fills a group with a button for each value. */
    private void offer(String selector, List<Integer> values, int chosen, IntFunction<String> words) {
        Element group = panel.find(selector);
        for (int value : values) {
            Element button = group.add("button");
            button.setText(words.apply(value));
            button.setValue(String.valueOf(value));
            button.setFlag("aria-pressed", value == chosen);
            ui.onClick(button, () -> {
                group.findAll("button").forEach(other -> other.setAttribute("aria-pressed", "false"));
                button.setAttribute("aria-pressed", "true");
                keepChoices();
            });
        }
    }

    private void keepChoices() {
        current.choose(new FreePlayOptions(
                pressed(".times"), pressed(".sizes"), pressed(".colours"), isOn(panel.find(".switch"))));
        showActions();
    }

    /** The green button is the one that plays by the choices on show. */
    private void showActions() {
        boolean changed = resumable && current.hasNewChoices();
        panel.setClass("changed", changed);
        panel.find(".resume").setClass("blue", changed);
        Element fresh = panel.find(".restart");
        fresh.setClass("blue", resumable && !changed);
        fresh.setText(ui.text(changed ? "free.new" : resumable ? "action.restart" : "action.play"));
    }

    private int pressed(String group) {
        return Numbers.parse(panel.find(group + " [aria-pressed=true]").value());
    }

    private String time(int seconds) {
        return seconds == 0 ? ui.text("kind.endless") : ui.text("free.minutes", seconds / 60);
    }

    private static boolean isOn(Element toggle) {
        return toggle.attribute("aria-checked").equals("true");
    }
}
