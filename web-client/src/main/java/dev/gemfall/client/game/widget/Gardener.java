package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;

/** The character who teaches the player and reacts to their game. */
public final class Gardener {
    /** His expressions. */
    public enum Mood {
        HAPPY("happy"),
        WAVE("wave"),
        TEACH("teach"),
        WOW("wow"),
        WORRIED("worried"),
        CHEER("cheer");

        public final String sprite;

        Mood(String word) {
            sprite = "gardener-" + word;
        }
    }

    private Gardener() {}

    /** Fills an element with him and a speech bubble, and gives the element of the words. */
    public static Element say(Ui ui, Element bubble, Mood mood, String words) {
        bubble.setText("");
        bubble.replayClass("speech");
        ui.theme().addSprite(bubble, mood.sprite, "gardener");
        Element line = bubble.add("span");
        line.setText(words);
        return line;
    }

    public static void say(Ui ui, Element bubble, GardenerRemark remark) {
        say(ui, bubble, remark.mood, ui.variedText(remark.key));
    }
}
