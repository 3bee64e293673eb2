package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows a recorded game on a board that takes no input, with its HUD. */
final class BoardReplayView implements ReplayView {
    /** Fast enough to lay a board out within one frame. */
    private static final double AT_ONCE = 1000;

    private final Ui ui;
    private final Element screen;
    private @Nullable ShownBoard shown;

    BoardReplayView(Ui ui, Element screen) {
        this.ui = ui;
        this.screen = screen;
    }

    @Override
    public void cutTo(Game game) {
        close();
        shown = new ShownBoard((MatchGame) game);
    }

    @Override
    public void play(Input input) {
        Objects.requireNonNull(shown).play((MatchInput) input);
    }

    @Override
    public boolean isBusy() {
        return shown != null && shown.board.isBusy();
    }

    @Override
    public boolean draw(double seconds, double speed, double between) {
        if (shown != null && shown.laidOut) {
            shown.board.setSpeed(speed);
        }
        return false;
    }

    @Override
    public void close() {
        if (shown != null) {
            shown.board.close();
        }
    }

    /** The board from one cut to the next. */
    private final class ShownBoard implements BoardHost {
        private final MatchGame game;
        private final PlayClock clock;
        private final BoardHud hud;
        private final BoardView board;
        private boolean laidOut;

        ShownBoard(MatchGame game) {
            this.game = game;

            Element root = Widgets.newBoard(ui, screen);
            root.find(".cells").setAttribute("aria-label", ui.text("replay.board"));
            clock = new PlayClock(ui.timers(), game);
            hud = new BoardHud(ui, screen, game);
            board = new BoardView(root, game, BoardView.asItStands(game), clock, ui.timers(), ui.theme(), this);
            board.setControllable(false);
            board.setSpeed(AT_ONCE);
            showTime();
        }

        void play(MatchInput input) {
            if (board.isBusy()) {
                // Only the waits after a move come now, and they change nothing but the clock.
                game.play(input);
            } else {
                board.play(tick -> input);
            }
            showTime();
        }

        @Override
        public void played(MatchInput input) {}

        @Override
        public void shown(MatchEvent event) {
            hud.show(event, board);
        }

        @Override
        public void stilled() {
            if (!laidOut) {
                laidOut = true;
                board.setSpeed(1);
            }
        }

        private void showTime() {
            if (game.position().limit().isTimed()) {
                // Asking for the tick brings a stopped clock up to the last input.
                clock.tick();
                hud.showSeconds(clock.secondsLeft());
            }
        }
    }
}
