package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shows a game's starting bonuses over the board, and flies each to the cell where the rules put it. */
final class StartingBonusPlacer {
    private static final double SHOWN_SECONDS = 0.35;
    private static final double SECONDS_APART = 0.15;

    /** The board hurries, so that it keeps up with bonuses that land in quick succession. */
    private static final double BOARD_SPEED = 2.5;

    /** Of a flight. A bonus is played before it lands, since it takes a moment to appear in its cell. */
    private static final double SECONDS_UNTIL_PLAYED = 0.45;

    private static final int IN_A_ROW = 3;

    private final Ui ui;
    private final Element screen;
    private final BoardView board;
    private final Runnable done;
    private final List<Placement> waiting;
    private boolean launched;
    private int arrived;

    record Placement(MatchInput.PlaceBonus input, int cell) {}

    /** {@code done} runs once the last bonus lies still. */
    StartingBonusPlacer(Ui ui, Element screen, BoardView board, List<Placement> placements, Runnable done) {
        this.ui = ui;
        this.screen = screen;
        this.board = board;
        this.done = done;
        waiting = new ArrayList<>(placements);
        board.setSpeed(BOARD_SPEED);
    }

    /** What the game has yet to take of its gifts, and then of those {@code chosen} that are in stock. */
    static List<Placement> plan(MatchGame game, List<String> gifts, List<String> chosen, NumbersByAsset stock) {
        MatchGame trial = game.copy();
        List<Placement> placements = new ArrayList<>();
        place(trial, gifts, true, placements);
        place(trial, Lists.filter(chosen, bonus -> stock.of(bonus) > 0), false, placements);
        return placements;
    }

    private static void place(MatchGame trial, List<String> words, boolean free, List<Placement> placements) {
        for (StartingBonus bonus : StartingBonus.values()) {
            if (words.contains(bonus.word()) && trial.mayPlace(bonus, free)) {
                var input = new MatchInput.PlaceBonus(bonus, free);
                List<Event> events = new ArrayList<>();
                trial.play(input, events);
                Event change = Lists.first(events, event -> event instanceof MatchEvent.Changed);
                placements.add(new Placement(input, ((MatchEvent.Changed) Objects.requireNonNull(change)).cell()));
            }
        }
    }

    /** The board has come to rest. */
    void rested() {
        if (launched) {
            playArrived();
        } else {
            launched = true;
            launch();
        }
    }

    private void launch() {
        boolean flies = !ui.theme().page().prefersReducedMotion();
        ui.theme().sounds().play("streak");
        screen.setClass("placing", true);
        for (int index = 0; index < waiting.size(); index++) {
            Placement each = waiting.get(index);
            String sprite = ContentsView.spriteOf(ui, each.input().bonus().word());
            double delay = SHOWN_SECONDS + index * SECONDS_APART;
            int pitch = 2 * index;
            ui.theme()
                    .fly(
                            sprite,
                            screen,
                            showcase(index),
                            board.bounds(each.cell()),
                            delay,
                            () -> ui.theme().sounds().play("collect", pitch));
            ui.later(flies ? delay + SECONDS_UNTIL_PLAYED : 0, () -> {
                arrived++;
                playArrived();
            });
        }
    }

    /** Where a bonus shows before it flies: in one row or two across the middle of the board. */
    private Rectangle showcase(int index) {
        Rectangle box = screen.find(".board").bounds();
        double side = Math.min(box.width(), box.height()) / 4;
        int row = index / IN_A_ROW;
        int rows = (waiting.size() + IN_A_ROW - 1) / IN_A_ROW;
        int columns = Math.min(IN_A_ROW, waiting.size() - row * IN_A_ROW);
        double left = box.x() + box.width() / 2 + (index % IN_A_ROW - columns / 2.0) * side;
        double top = box.y() + box.height() / 2 + (row - rows / 2.0) * side;
        return new Rectangle(left, top, side, side).grownBy(-side / 16);
    }

    private void playArrived() {
        while (arrived > 0 && !board.isBusy()) {
            arrived--;
            MatchInput input = waiting.remove(0).input();
            board.play(tick -> input);
        }
        if (waiting.isEmpty() && !board.isBusy()) {
            screen.setClass("placing", false);
            board.setSpeed(1);
            done.run();
        }
    }
}
