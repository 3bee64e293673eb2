package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import java.util.Map;
import java.util.function.Consumer;

/** A player alone waits for the server only for a booster, and in a ranked game for each move's draw. */
final class SoloMoveSender implements MoveSender {
    /** After so many seconds without its draw, a level goes on unranked. */
    private static final double PATIENCE = 1.6;

    /** The daily challenge has one ranked try, so it asks first, and again from time to time. */
    private static final double BEFORE_ASKING = 3.5;

    private static final double BEFORE_ASKING_AGAIN = 10;

    private final Ui ui;
    private final InputOutbox outbox;
    private final GamePanels panels;
    private final MatchGame game;
    private final BoardView board;

    /** Drops the answer and the timers of a wait for a draw once any of them has ended it. */
    private final CallbackGuard wait = new CallbackGuard();

    private boolean sentAlready;

    SoloMoveSender(Ui ui, InputOutbox outbox, GamePanels panels, MatchGame game, BoardView board) {
        this.ui = ui;
        this.outbox = outbox;
        this.panels = panels;
        this.game = game;
        this.board = board;
    }

    @Override
    public void start() {
        Object unplayed = outbox.unplayedInput();
        if (unplayed != null) {
            board.play(tick -> game.readInput(unplayed));
        }
    }

    @Override
    public boolean needsDraw(MatchInput input) {
        return outbox.isRanked() && !sentAlready && input.beginsPlay() && !(input instanceof MatchInput.Command);
    }

    @Override
    public void fetchDraw(MatchInput move, Consumer<MatchInput> then) {
        Consumer<Input> goOn = wait.whileHere(logged -> {
            wait.leave();
            panels.stopAskingAboutRank();
            sentAlready = true;
            then.accept((MatchInput) logged);
        });
        Runnable giveUp = wait.ifStillHere(() -> {
            goOn.accept(move);
            outbox.giveUpRank(game);
        });
        if (panels.opened().isChallenge()) {
            askAfter(BEFORE_ASKING, giveUp);
        } else {
            ui.later(PATIENCE, giveUp);
        }
        outbox.addBeforePlaying(game, move, move.toTree(), ui.scope().whileHere(goOn));
    }

    private void askAfter(double seconds, Runnable giveUp) {
        ui.later(seconds, wait.ifStillHere(() -> {
            panels.askAboutRank(giveUp);
            askAfter(BEFORE_ASKING_AGAIN, giveUp);
        }));
    }

    @Override
    public void played(MatchInput input) {
        if (!sentAlready) {
            outbox.add(input, game.hash());
        }
        sentAlready = false;
    }

    @Override
    public void spend(MatchInput input, Map<String, Object> sent, Consumer<Boolean> then) {
        outbox.addBeforePlaying(game, input, sent, ui.scope().whileHere(logged -> {
            then.accept(true);
            sentAlready = true;
            board.play(tick -> (MatchInput) logged);
        }));
    }
}
