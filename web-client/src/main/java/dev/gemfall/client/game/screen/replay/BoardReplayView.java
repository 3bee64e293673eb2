package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.screen.board.BoardHud;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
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

    private final App app;
    private final Element screen;
    private @Nullable Take take;

    BoardReplayView(App app, Element screen) {
        this.app = app;
        this.screen = screen;
    }

    @Override
    public void cutTo(Game game) {
        close();
        take = new Take((MatchGame) game);
    }

    @Override
    public void play(Input input) {
        Objects.requireNonNull(take).play((MatchInput) input);
    }

    @Override
    public boolean isBusy() {
        return take != null && take.board.isBusy();
    }

    @Override
    public boolean draw(double seconds, double speed, double between) {
        if (take != null && take.laidOut) {
            take.board.setSpeed(speed);
        }
        return false;
    }

    @Override
    public void close() {
        if (take != null) {
            take.board.close();
        }
    }

    /** The board from one cut to the next. */
    private final class Take implements BoardHost {
        private final MatchGame game;
        private final PlayClock clock;
        private final BoardHud hud;
        private final BoardView board;
        private boolean laidOut;

        Take(MatchGame game) {
            this.game = game;
            Timers timers = app.platform.timers();
            Element root = Widgets.newBoard(app, screen);
            root.find(".cells").setAttribute("aria-label", app.text("replay.board"));
            clock = new PlayClock(timers, game);
            hud = new BoardHud(app, screen, game);
            board = new BoardView(root, game, BoardView.asItStands(game), clock, timers, app.theme, this);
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
