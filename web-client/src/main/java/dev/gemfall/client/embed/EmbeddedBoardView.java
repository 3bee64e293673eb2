package dev.gemfall.client.embed;

import dev.gemfall.client.shared.board.BoardHost;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.MatchInput.Verb;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Grid;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A round on the screen. It sends each message only once the counts agree with it. */
final class EmbeddedBoardView implements BoardHost {
    private static final double BETWEEN_LOOKS_AT_THE_CLOCK = 0.1;

    /** How a round comes into view. */
    enum Entrance {
        /** The gems grow into their cells, and then the opening plays. */
        DEALT,
        /** The gems are there at once, and then the opening plays. */
        LAID,
        /** As it stands, with no sound or message for what has happened. */
        SILENT
    }

    final PracticeGame round;
    final ShownCounts tally;
    final PlayClock clock;
    final BoardView view;

    private final CustomElementHost tag;
    private final Platform platform;
    private final Runnable refresh;
    private final Element root;
    private final Deque<Runnable> messages = new ArrayDeque<>();

    /** The inputs whose end is yet to show. With timings of 0 the view does not count them as busy. */
    private int unfinished;

    private List<Object> outputs = List.of();
    private boolean held = true;
    private boolean watchingClock;
    private boolean closed;

    EmbeddedBoardView(
            CustomElementHost tag,
            PracticeGame round,
            Entrance entrance,
            Platform platform,
            Theme theme,
            Runnable refresh) {
        this.tag = tag;
        this.round = round;
        this.platform = platform;
        this.refresh = refresh;
        MatchGame game = round.game();
        tally = new ShownCounts(game);
        clock = new PlayClock(platform.timers(), game);
        root = addBoard(tag.content(), game.level().grid(), theme);
        List<MatchEvent> events =
                entrance == Entrance.SILENT ? BoardView.asItStands(game).subList(0, 1) : round.opening();
        List<MatchEvent> laying = events.subList(0, 1);
        view = new BoardView(
                root, game, entrance == Entrance.DEALT ? events : laying, clock, platform.timers(), theme, this);
        if (entrance == Entrance.SILENT) {
            tally.catchUp();
            view.skipTo(List.of());
        } else if (entrance == Entrance.LAID) {
            view.skipTo(events.subList(1, events.size()));
        }
        tag.afterScript(refresh);
    }

    boolean isBusy() {
        return view.isBusy() || unfinished > 0;
    }

    /** Whether any output differs from what it was at the last call. The first call says yes. */
    boolean takeChange() {
        List<Object> before = outputs;
        outputs = List.of(
                tally.swaps(),
                tally.movesLeft(),
                tally.score(),
                tally.chain(),
                tally.status(),
                tally.printCleared(),
                clock.secondsLeft());
        return !outputs.equals(before);
    }

    void setHeld(boolean newHeld) {
        held = newHeld;
        view.setHeld(held);
        runClock();
    }

    void shuffle() {
        view.play(tick -> new MatchInput.Command(Verb.SHUFFLE, tick));
    }

    /** Takes back the last move, and tells whether there was one. If the view cannot show that now, it needs replacing. */
    boolean rewind(Runnable replace) {
        MatchInput rewind = new MatchInput.Command(Verb.REWIND, clock.tick());
        try {
            round.game().copy().play(rewind);
        } catch (Refusal nothingToRewind) {
            return false;
        }
        if (held || isBusy()) {
            round.play(rewind);
            replace.run();
        } else {
            view.play(tick -> rewind);
            tally.catchUp();
            runClock();
            tag.afterScript(refresh);
        }
        return true;
    }

    void close() {
        closed = true;
        view.close();
        root.remove();
    }

    @Override
    public void played(MatchInput input) {
        round.note(input);
        unfinished++;
    }

    @Override
    public boolean sends(String message, @Nullable Integer data) {
        messages.add(() -> tag.emit(message, data));
        return true;
    }

    /** A listener may replace this round, and then the page hears no more of it. */
    @Override
    public void shown(MatchEvent event) {
        tally.show(event);
        if (event instanceof MatchEvent.Rested && unfinished > 0) {
            unfinished--;
        }
        while (!messages.isEmpty() && !closed) {
            messages.remove().run();
        }
        tag.afterScript(refresh);
    }

    @Override
    public void stilled() {
        tag.afterScript(refresh);
    }

    private void runClock() {
        MatchGame game = round.game();
        boolean runs = !held && !closed && game.position().limit().isTimed() && game.status() == Status.PLAYING;
        clock.setRunning(runs && platform.page().isVisible());
        if (runs && clock.secondsLeft() == 0 && !isBusy()) {
            view.play(tick -> new MatchInput.Command(Verb.WAIT, tick));
        } else if (runs && !watchingClock) {
            watchingClock = true;
            platform.timers().after(BETWEEN_LOOKS_AT_THE_CLOCK, () -> {
                watchingClock = false;
                runClock();
                tag.afterScript(refresh);
            });
        }
    }

    /** The game's {@code board} markup, made element by element, since a page may forbid scripts to parse HTML. */
    private static Element addBoard(Element parent, Grid grid, Theme theme) {
        Element board = parent.add("div", "board");
        board.setStyle("aspect-ratio", grid.columns() + " / " + grid.rows());
        board.setStyle("--outline", theme.skin().colour("outline"));
        board.add("canvas", "backdrop").setAttribute("aria-hidden", "true");
        board.add("canvas", "pieces").setAttribute("aria-hidden", "true");
        Element cells = board.add("div", "cells");
        cells.setAttribute("role", "grid");
        cells.setAttribute("tabindex", "0");
        cells.setAttribute("aria-label", theme.messages().text("board"));
        board.add("div", "announcer unseen").setAttribute("aria-live", "polite");
        return board;
    }
}
