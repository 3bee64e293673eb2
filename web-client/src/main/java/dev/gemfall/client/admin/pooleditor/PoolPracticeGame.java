package dev.gemfall.client.admin.pooleditor;

import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolView;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;
import java.util.ArrayList;

/** A dialog for practice games in the players' own pool. Nothing of them reaches the server. */
final class PoolPracticeGame implements PoolView.Host {
    private final PageContext context;
    private final PlayablePoolLevel rules;
    private final ModalDialog dialog;
    private final Element root;
    private Element board;
    private PoolGame game;
    private PoolView view;

    PoolPracticeGame(PageContext context, PlayablePoolLevel rules) {
        this.context = context;
        this.rules = rules;
        dialog = context.dialogs().create("Test play").wide().cancel("Close", this::stop);
        root = dialog.addContent("pool-trial");
        start();
    }

    void open() {
        onClick(".hurry", () -> view.hurry());
        onClick(".show-throw", () -> view.showHint());
        onClick(".restart", () -> {
            stop();
            start();
            view.setPaused(false);
        });
        context.onLeave(this::stop);
        dialog.open();
        view.setPaused(false);
        view.focus();
    }

    @Override
    public void played(PoolInput input) {}

    @Override
    public void shown(PoolEvent event) {
        if (event instanceof PoolEvent.Finished) {
            root.find(".trial-verdict").setText(outcome());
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

    private String outcome() {
        if (game.status() == Status.WON) {
            return "Won, with " + NumberFormat.count(game.stars(), "star") + " and " + NumberFormat.whole(game.coins())
                    + " gold.";
        }
        int left = game.position().world().balls().size() + game.position().toDrop();
        return "Out of time, with " + NumberFormat.count(left, "object") + " to go.";
    }

    private void start() {
        game = rules.start((int) (Math.random() * Integer.MAX_VALUE), Stakes.PRACTICE, new ArrayList<>());
        board = root.find(".trial-stage").append(context.build("pool-trial-board"));
        root.find(".trial-verdict").setText("");
        view = new PoolView(board, game, context.timers(), context.theme(), this);
        board.onKey(this::press);
    }

    private void stop() {
        view.close();
        board.remove();
    }

    private void onClick(String button, Runnable action) {
        root.find(button).on("click", () -> {
            action.run();
            view.focus();
        });
    }
}
