package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.screen.play.IdleHint;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;

/** What a level and free play have in common: a board with its HUD, its tips, its clock and its hint for an idle player. */
public abstract class MatchScreen extends Screen implements BoardHost {
    /** Time to see the last move's effect before a panel covers it. */
    protected static final double BEFORE_RESULT = 0.7;

    private static final double LOOK_EVERY = 0.1;
    private static final int LAST_SECONDS = 5;
    private static final int WARNING_SECONDS = 10;
    /** The time is also sent this often while the player thinks, so that a reload gives back next to none of it. */
    private static final int TICKS_BETWEEN_WAITS = 3 * Input.TICKS_PER_SECOND;

    protected final Ui ui;
    protected final MatchGame game;
    protected final PlayClock clock;
    protected final BoardView board;
    protected final BoardTips tips;
    protected final IdleHint idle;
    private final BoardHud hud;
    private int shownSeconds = -1;

    /** {@code opening} is as for {@link BoardView}. */
    protected MatchScreen(Ui ui, Platform platform, MatchGame game, List<? extends Event> opening) {
        super(ui.build("play"));
        this.ui = ui;
        this.game = game;
        hud = new BoardHud(ui, element, game);
        clock = new PlayClock(ui.timers(), game);
        board = new BoardView(Widgets.newBoard(ui, element), game, opening, clock, ui.timers(), ui.theme(), this);
        tips = new BoardTips(ui, element.find(".tip"), game);
        idle = new IdleHint(platform, this::mayShowIdleHint, this::showIdleHint);
        if (isTimed()) {
            countDown();
        }
    }

    /** The opening or a move has been shown to its end. */
    protected abstract void rested(Status status);

    protected boolean mayShowIdleHint() {
        return clock.isRunning();
    }

    protected void showIdleHint() {
        board.showHint();
    }

    protected final boolean isTimed() {
        return game.position().limit().isTimed();
    }

    @Override
    public void shown(MatchEvent event) {
        hud.show(event, board);
        tips.show(event);
        if (event instanceof MatchEvent.Rested rest) {
            rested(rest.status());
        }
    }

    @Override
    public void pointed(BoardSelection pointer) {
        idle.restart();
    }

    @Override
    public void stilled() {
        idle.restart();
    }

    @Override
    public void close() {
        board.close();
        idle.stop();
    }

    /** Keeps the clock on the HUD, and tells the rules when it has run out. */
    private void countDown() {
        ui.later(LOOK_EVERY, this::countDown);
        int left = clock.secondsLeft();
        if (left != shownSeconds && (game.status() != Status.WON || shownSeconds < 0)) {
            shownSeconds = left;
            hud.showSeconds(left);
            if (left <= LAST_SECONDS && clock.isRunning()) {
                ui.theme().sounds().play("tick");
            } else if (left == WARNING_SECONDS && clock.isRunning()) {
                tips.remark(GardenerRemark.LAST_SECONDS);
            }
        }
        boolean playing = clock.isRunning() && game.status() == Status.PLAYING && !board.isBusy();
        if (playing && (left == 0 || clock.tick() - game.position().limit().tick() >= TICKS_BETWEEN_WAITS)) {
            board.play(tick -> new MatchInput.Command(MatchInput.Verb.WAIT, tick));
        }
    }
}
