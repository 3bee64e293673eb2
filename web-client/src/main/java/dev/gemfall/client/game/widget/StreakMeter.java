package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.booster.StartingBonus;
import java.util.List;

/** A run of first-try wins: its length, and three steps with the starting bonus that each gives. */
public final class StreakMeter {
    private final Ui ui;
    private final Element element;
    private int wins;

    /** Adds itself to the end of {@code parent}. */
    public StreakMeter(Ui ui, Element parent, int wins) {
        this.ui = ui;
        this.wins = wins;
        element = parent.append(ui.build("streak"));
        for (String bonus : StartingBonus.words()) {
            ui.theme().addSprite(element.find("ol").add("li"), ContentsView.spriteOf(ui, bonus), "");
        }
        show();
    }

    /** Fills a panel's note on what is about to become of a run, if there is one. */
    public static void warn(Ui ui, Element panel, String key, int wins) {
        if (wins > 0) {
            Element note = panel.find(".streak-note");
            note.setHidden(false);
            ui.theme().addSprite(note, "streak-lost", "");
            note.add("span").setText(ui.text(key, wins));
        }
    }

    /** Shows a run with the bonuses that end with it, in place of the score on the panel of a lost game. */
    public static void showAtStake(Ui ui, Element panel, String key, int wins) {
        if (wins > 0) {
            Element well = panel.find(".at-stake");
            well.setHidden(false);
            panel.find(".score").setHidden(true);
            new StreakMeter(ui, well, wins).element.find("small").setText(ui.text(key, wins));
        }
    }

    public void moveTo(int newWins) {
        if (newWins > wins) {
            element.setClass("grown", true);
            ui.theme().sounds().play("streak");
        }
        wins = newWins;
        show();
    }

    private void show() {
        List<Element> steps = element.findAll("li");
        for (int step = 0; step < steps.size(); step++) {
            steps.get(step).setClass("reached", step < wins);
            steps.get(step).setClass("newest", step == wins - 1);
        }
        element.setClass("none", wins == 0);
        element.find("b").setText(ui.number(wins));
        element.find("small").setText(ui.text("streak." + Math.min(wins, steps.size()), wins));
    }
}
