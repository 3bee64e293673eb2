package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;

/** Keeps a timed game's clock on the HUD, and tells the rules when it has run out. */
public final class BoardCountdown {
    private static final double LOOK_EVERY = 0.1;
    private static final int LAST_SECONDS = 5;

    /** The time is also sent this often while the player thinks, so that a reload gives back next to none of it. */
    private static final int TICKS_BETWEEN_WAITS = 3 * Input.TICKS_PER_SECOND;

    private final Ui ui;
    private final MatchGame game;
    private final PlayClock clock;
    private final BoardView board;
    private final BoardHud hud;
    private int shown = -1;

    public BoardCountdown(Ui ui, MatchGame game, PlayClock clock, BoardView board, BoardHud hud) {
        this.ui = ui;
        this.game = game;
        this.clock = clock;
        this.board = board;
        this.hud = hud;
    }

    public void run() {
        ui.later(LOOK_EVERY, this::run);
        int left = clock.secondsLeft();
        if (left != shown && (game.status() != Status.WON || shown < 0)) {
            shown = left;
            hud.showSeconds(left);
            if (left <= LAST_SECONDS && clock.isRunning()) {
                ui.theme().sounds().play("tick");
            }
        }
        boolean playing = clock.isRunning() && game.status() == Status.PLAYING && !board.isBusy();
        if (playing && (left == 0 || clock.tick() - game.position().limit().tick() >= TICKS_BETWEEN_WAITS)) {
            board.play(tick -> new MatchInput.Command(MatchInput.Verb.WAIT, tick));
        }
    }
}
