package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.board.animation.Choreographer;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Grid;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Plays inputs on a game and animates what comes of them. A move made while the board is busy waits its turn. */
final class BoardInputRunner {
    private static final int MOST_QUEUED = 3;

    /** Hears what the rules made of each input, at once. */
    interface Listener {
        void played(MatchInput input, List<Event> events);

        void refused(Refusal refusal);
    }

    private final MatchGame game;
    private final Choreographer choreographer;
    private final Listener listener;
    private final PlayClock clock;
    private final BoardHost host;
    private final Runnable wake;
    private final Deque<IntFunction<MatchInput>> queue = new ArrayDeque<>();

    private boolean awaitsDraw;

    /** {@code wake} runs when a draw has given the board more to show. */
    BoardInputRunner(
            MatchGame game,
            PlayClock clock,
            Choreographer choreographer,
            Listener listener,
            BoardHost host,
            Runnable wake) {
        this.host = host;
        this.wake = wake;
        this.clock = clock;
        this.game = game;
        this.choreographer = choreographer;
        this.listener = listener;
    }

    boolean isBusy() {
        return awaitsDraw || choreographer.isBusy() || !queue.isEmpty();
    }

    /** The input is made, from its tick, when its turn comes. */
    void offer(IntFunction<MatchInput> input) {
        if (queue.size() < MOST_QUEUED) {
            queue.add(input);
        }
        playWaiting();
    }

    void playWaiting() {
        while (!queue.isEmpty() && !awaitsDraw && !choreographer.isBusy()) {
            play(queue.remove().apply(clock.tick()));
        }
    }

    /** See {@link RemotePlayControls#rehearse}. */
    boolean rehearse(MatchInput input) {
        try {
            game.copy().play(input);
        } catch (Refusal refusal) {
            refuse(input, refusal);
            return false;
        }
        if (input instanceof MatchInput.Swap swap && !isBusy()) {
            Grid grid = game.level().grid();
            choreographer.lean(grid.cellAt(swap.from()), grid.cellAt(swap.to()));
        }
        return true;
    }

    private void play(MatchInput input) {
        try {
            if (host.needsDraw(input)) {
                playUntilChance(input);
            } else {
                playFrom(0, input, choreographer::plan);
            }
        } catch (Refusal refusal) {
            refuse(input, refusal);
        }
    }

    /** Shows the swap and what it clears while the draw is on its way, which as a rule is back before anything falls. */
    private void playUntilChance(MatchInput input) {
        List<MatchEvent> certain = game.eventsBeforeChance(input);
        choreographer.plan(certain);
        awaitsDraw = true;
        host.fetchDraw(input, drawn -> {
            awaitsDraw = false;
            playFrom(certain.size(), drawn, choreographer::resume);
            wake.run();
        });
    }

    private void playFrom(int firstEvent, MatchInput input, Consumer<List<Event>> show) {
        List<Event> events = new ArrayList<>();
        game.play(input, events);
        show.accept(events.subList(firstEvent, events.size()));
        listener.played(input.withDraw(null), events);
    }

    private void refuse(MatchInput input, Refusal refusal) {
        if (refusal.reason() == Refusal.Reason.GAME_OVER || refusal.reason() == Refusal.Reason.TIME_UP) {
            return;
        }
        if (input instanceof MatchInput.Swap swap) {
            Grid grid = game.level().grid();
            if (refusal.reason() == Refusal.Reason.NO_MATCH) {
                choreographer.planRefusedSwap(grid.cellAt(swap.from()), grid.cellAt(swap.to()));
            } else {
                choreographer.planRefusal(grid.cellAt(swap.from()));
                choreographer.planRefusal(grid.cellAt(swap.to()));
            }
        }
        listener.refused(refusal);
    }
}
