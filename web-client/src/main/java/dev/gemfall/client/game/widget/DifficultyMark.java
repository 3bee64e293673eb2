package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;

/** Marks a hard or very hard level by a badge, a word and the attribute {@code data-difficulty}. */
public final class DifficultyMark {
    private DifficultyMark() {}

    public static boolean isHard(String difficulty) {
        return difficulty.equals("hard") || difficulty.equals("very_hard");
    }

    /** Fills the {@code .difficulty} inside an element, which for any other level stays empty. */
    public static void show(Ui ui, Element marked, String difficulty) {
        if (isHard(difficulty)) {
            Element mark = marked.find(".difficulty");
            marked.setAttribute("data-difficulty", difficulty);
            ui.theme().addSprite(mark, "badge-" + difficulty.replace('_', '-'), "");
            mark.add("b").setText(wordsFor(ui, difficulty));
        }
    }

    public static String wordsFor(Ui ui, String difficulty) {
        return ui.text("difficulty." + difficulty);
    }
}
