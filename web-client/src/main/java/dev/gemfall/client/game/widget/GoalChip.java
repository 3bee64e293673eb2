package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** One goal: its picture, and how many are still needed. */
public final class GoalChip {
    /** The counter of the goal that is a score. */
    public static final int SCORE = -1;

    public final int counter;
    public final String sprite;

    private final Ui ui;
    private final Element element;
    private final ToIntFunction<MatchState> needed;
    private int left;

    private GoalChip(Ui ui, Element list, int counter, String sprite, String name, ToIntFunction<MatchState> needed) {
        this.ui = ui;
        this.counter = counter;
        this.sprite = sprite;
        this.needed = needed;
        element = ui.build("goal");
        ui.theme().showSprite(picture(), sprite);
        picture().setAttribute("alt", ui.text(name));
        list.append(element);
    }

    /** Fills a list with a chip for each of the game's goals, as it stands. */
    public static List<GoalChip> addAll(Ui ui, Element list, MatchGame game) {
        list.setText("");
        Goals goals = game.level().goals();
        List<GoalChip> chips = new ArrayList<>();
        for (Goal goal : goals.collect()) {
            String sprite = PieceSpriteNames.ofGoal(goal, game.level());
            String name = PieceSpriteNames.nameOfGoal(goal);
            chips.add(new GoalChip(ui, list, goal.counter(), sprite, name, state -> state.left(goal)));
        }
        if (goals.targetScore() > 0) {
            chips.add(new GoalChip(
                    ui, list, SCORE, "trophy", "goal.score", state -> goals.targetScore() - state.score()));
        }
        chips.forEach(chip -> chip.catchUp(game.position()));
        list.setAttribute("data-count", String.valueOf(chips.size()));
        return chips;
    }

    public Element picture() {
        return element.find("img");
    }

    public int left() {
        return left;
    }

    /** Counts down without showing it yet. */
    public void take(int amount) {
        left = Math.max(0, left - amount);
    }

    public void catchUp(MatchState state) {
        left = Math.max(0, needed.applyAsInt(state));
        show();
    }

    public void bump() {
        show();
        element.replayClass("bump");
    }

    private void show() {
        element.find("b").setText(ui.number(left));
        element.setClass("done", left == 0);
    }
}
