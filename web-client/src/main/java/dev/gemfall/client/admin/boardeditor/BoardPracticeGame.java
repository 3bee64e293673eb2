package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A practice game on the real board, played by the admin or from a replay. Nothing reaches the server. */
final class BoardPracticeGame implements BoardHost {
    private static final double LOOK_EVERY = 0.2;

    private final PageContext context;
    private final Element root;
    private final MatchGame game;
    private final PlayClock clock;
    private final BoardView board;
    private final Deque<Object> script;
    private final boolean replaying;

    private int moves;
    private boolean closed;

    /** {@code inputs} are played by themselves; with none, the board is the admin's. */
    BoardPracticeGame(PageContext context, Element root, MatchLevel level, int seed, List<?> inputs) {
        this.context = context;
        this.root = root;
        script = new ArrayDeque<>(inputs);
        replaying = !inputs.isEmpty();
        List<Event> opening = new ArrayList<>();
        Timers timers = context.timers();
        game = MatchGame.start(level, seed, Stakes.PRACTICE, opening);
        clock = new PlayClock(timers, game);
        board = new BoardView(root.find(".board"), game, opening, clock, timers, context.theme(), this);
        board.setControllable(!replaying);
        root.find(".hint-move").on("click", board::showHint);
        root.find(".rewind").on("click", this::rewind);
        root.findAll(".hint-move, .rewind").forEach(button -> button.setHidden(replaying));
        showCounts();
        board.focus();
        look();
    }

    void close() {
        closed = true;
        board.close();
        root.remove();
    }

    @Override
    public void played(MatchInput input) {
        if (!(input instanceof MatchInput.Command command)) {
            moves++;
        } else if (command.verb() == MatchInput.Verb.REWIND) {
            moves--;
        }
    }

    @Override
    public void shown(MatchEvent event) {
        if (event instanceof MatchEvent.Rested) {
            clock.setRunning(!replaying && game.status() == Status.PLAYING);
            showCounts();
        }
    }

    private void rewind() {
        board.focus();
        board.play(tick -> new MatchInput.Command(MatchInput.Verb.REWIND, Input.NO_TICK));
    }

    private void look() {
        if (closed) {
            return;
        }
        context.api().after(LOOK_EVERY, this::look);
        if (game.position().limit().isTimed() && game.status() != Status.WON) {
            showLimit();
        }
        if (board.isBusy() || game.status() != Status.PLAYING) {
            return;
        }
        if (!script.isEmpty()) {
            MatchInput next = game.readInput(script.remove());
            board.play(tick -> next);
        } else if (game.position().limit().isTimed() && clock.secondsLeft() == 0) {
            board.play(tick -> new MatchInput.Command(MatchInput.Verb.WAIT, tick));
        }
    }

    private void showLimit() {
        MoveOrTimeLimit limit = game.position().limit();
        int count = limit.movesLeft() < 0 ? limit.swaps() : limit.movesLeft();
        if (limit.isTimed()) {
            // Asking for the tick brings a stopped clock up to the last input.
            clock.tick();
            count = clock.secondsLeft();
        }
        root.find(".limit dt")
                .setText(limit.isTimed() ? "Seconds" : limit.movesLeft() < 0 ? "Moves made" : "Moves left");
        root.find(".limit dd").setText(String.valueOf(count));
    }

    private void showCounts() {
        showLimit();
        Goals goals = game.level().goals();
        String target = goals.targetScore() > 0 ? " / " + NumberFormat.whole(goals.targetScore()) : "";
        root.find(".score dd").setText(NumberFormat.whole(game.score()) + target);
        Element list = root.find(".goals dd");
        list.setText("");
        root.find(".goals").setHidden(goals.collect().isEmpty());
        for (Goal goal : goals.collect()) {
            Element chip = list.add("span");
            context.theme()
                    .addSprite(chip, PieceSpriteNames.ofGoal(goal, game.level()), "")
                    .setAttribute("alt", context.theme().messages().text(PieceSpriteNames.nameOfGoal(goal)));
            chip.add("span")
                    .setText(NumberFormat.whole(Math.max(0, game.position().left(goal))));
        }
        root.find(".rewind").setDisabled(moves == 0);
        showOutcome();
    }

    private void showOutcome() {
        Element outcome = root.find(".outcome");
        String made = NumberFormat.count(moves, "move");
        outcome.setClass("good", game.status() == Status.WON);
        outcome.setClass("bad", game.status() == Status.LOST);
        outcome.setText(
                switch (game.status()) {
                    case PLAYING -> replaying ? "A bot's winning game" : "Practice: nothing is saved or paid";
                    case WON -> "Won in " + made + ", with " + NumberFormat.count(game.stars(), "star");
                    case LOST -> "Lost after " + made + (game.position().limit().isUsedUp() ? "" : ": no move is left");
                    case ENDED -> "Over after " + made + ". The level has no goal to win";
                });
    }
}
