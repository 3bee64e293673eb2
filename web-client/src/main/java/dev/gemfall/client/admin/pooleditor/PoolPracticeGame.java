package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolView;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolRules;
import dev.gemfall.rules.pool.PoolState;
import java.util.ArrayList;

/** A practice game in the players' own pool. Nothing of it reaches the server. */
final class PoolPracticeGame implements PoolView.Host {
    private final Element root;
    private final Element board;
    private final PoolGame game;
    private final PoolView view;

    private PoolPracticeGame(PageContext visit, Element root, PoolRules rules) {
        this.root = root;
        game = rules.start((int) (Math.random() * Integer.MAX_VALUE), Stakes.PRACTICE, new ArrayList<>());
        board = visit.build("pool-trial-board");
        root.find(".trial-stage").append(board);
        root.find(".trial-verdict").setText("");
        view = new PoolView(board, game, visit.platform().timers(), visit.theme(), this);
        board.onKey(this::press);
    }

    static void open(PageContext visit, PoolRules rules) {
        new Table(visit, rules).open();
    }

    @Override
    public void played(PoolInput input) {}

    @Override
    public void shown(PoolEvent event) {
        if (event instanceof PoolEvent.Finished) {
            root.find(".trial-verdict")
                    .setText(
                            game.status() == Status.WON
                                    ? "Won, with " + NumberFormat.count(game.stars(), "star") + " and "
                                            + NumberFormat.whole(game.coins()) + " gold."
                                    : "Out of time, with "
                                            + NumberFormat.count(
                                                    game.position()
                                                                    .world()
                                                                    .balls()
                                                                    .size()
                                                            + game.position().toDrop(),
                                                    "object")
                                            + " to go.");
        }
    }

    @Override
    public void drawn() {
        PoolState state = game.position();
        root.find(".time").setText(state.rules().level().isTimed() ? state.secondsLeft() + " s" : "No limit");
        root.find(".to-drop").setText(NumberFormat.whole(state.toDrop()));
        root.find(".gold").setText(NumberFormat.whole(state.mergeGold()));
    }

    private boolean press(String key) {
        if (key.equals("KeyT")) {
            view.hurry();
            return true;
        }
        GamepadCommand arrow = GamepadCommand.ofArrowKey(key);
        return arrow != null && view.control(arrow);
    }

    /** The dialog, which outlasts the games played in it. */
    private static final class Table {
        private final PageContext visit;
        private final PoolRules rules;
        private final Element root;
        private PoolPracticeGame trial;

        Table(PageContext visit, PoolRules rules) {
            this.visit = visit;
            this.rules = rules;
            root = visit.build("pool-trial");
            trial = new PoolPracticeGame(visit, root, rules);
        }

        void open() {
            onClick(".hurry", () -> trial.view.hurry());
            onClick(".show-throw", () -> trial.view.showHint());
            onClick(".restart", () -> {
                close();
                trial = new PoolPracticeGame(visit, root, rules);
                trial.view.setPaused(false);
            });
            visit.onLeave(this::close);
            visit.dialog("Test play")
                    .wide()
                    .content(root)
                    .cancel("Close", this::close)
                    .open();
            trial.view.setPaused(false);
            trial.view.focus();
        }

        private void onClick(String button, Runnable action) {
            root.find(button).on("click", () -> {
                action.run();
                trial.view.focus();
            });
        }

        private void close() {
            trial.view.close();
            trial.board.remove();
        }
    }
}
