package dev.gemfall.rules.match;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Refusal.Reason;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput.Verb;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Resolver;
import dev.gemfall.rules.match.event.EventLog;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game on a match board: takes inputs, keeps the clock and, in practice, the way back. */
public final class MatchGame implements Game {
    private final MatchLevel level;
    private final Stakes stakes;
    private final MatchState state;
    private final Resolver resolver;

    /** The states that a rewind goes back to, oldest first. They are never changed, so copies share them. */
    private final List<MatchState> history;

    private int tick;

    private MatchGame(MatchLevel level, Stakes stakes, MatchState state, List<MatchState> history) {
        this.level = level;
        this.stakes = stakes;
        this.state = state;
        this.history = history;
        resolver = new Resolver(state);
    }

    /** Starts a game, and adds to {@code events} what happens before the first input. */
    public static MatchGame start(MatchLevel level, int seed, Stakes stakes, List<? super MatchEvent> events) {
        MatchGame game = new MatchGame(level, stakes, new MatchState(level), new ArrayList<>());
        game.resolver.reportTo(new EventLog(level.gems(), events));
        game.resolver.start(seed);
        game.resolver.reportTo(MatchListener.NOBODY);
        return game;
    }

    public MatchLevel level() {
        return level;
    }

    /** The live state, which changes as the game is played. */
    public MatchState position() {
        return state;
    }

    /** Writes the moves worth making into an array of {@link Move#MOST}, and counts them. */
    public int listMoves(int[] moves) {
        return resolver.listMoves(moves);
    }

    @Override
    public MatchInput readInput(@Nullable Object tree) {
        return MatchInputReader.read(tree);
    }

    @Override
    public void play(Input input, List<Event> events) {
        resolver.reportTo(new EventLog(level.gems(), events));
        try {
            play(input);
        } finally {
            resolver.reportTo(MatchListener.NOBODY);
        }
    }

    @Override
    public void play(Input input) {
        int now = input.tick() == Input.NO_TICK ? tick : input.tick();
        if (now < tick) {
            throw new Refusal(Reason.TICK_BACKWARDS, "Tick " + now + " is before the last input's, " + tick + ".");
        }
        if (input instanceof MatchInput.Swap swap) {
            resolver.requirePlaying();
            undoably(() -> resolver.swap(cell(swap.from()), cell(swap.to())));
        } else if (input instanceof MatchInput.Command command) {
            obey(command.verb());
        } else {
            throw new Refusal(Reason.MALFORMED_INPUT, "That input belongs to another game.");
        }
        tick = now;
    }

    private void obey(Verb verb) {
        if (verb != Verb.WAIT && stakes != Stakes.PRACTICE) {
            throw new Refusal(Reason.PRACTICE_ONLY, "Only a practice game takes " + verb.word() + ".");
        }
        switch (verb) {
            case WAIT -> resolver.requirePlaying();
            case SHUFFLE -> undoably(resolver::shuffle);
            case RESTART -> {
                history.clear();
                resolver.restart();
            }
            case REWIND -> {
                if (history.isEmpty()) {
                    throw new Refusal(Reason.NOTHING_TO_REWIND, "There is no move to take back.");
                }
                resolver.rewindTo(history.remove(history.size() - 1));
            }
        }
    }

    private void undoably(Runnable move) {
        MatchState before = stakes == Stakes.PRACTICE ? state.copy() : null;
        move.run();
        if (before != null) {
            history.add(before);
        }
    }

    private int cell(Position position) {
        int cell = level.grid().cellAt(position);
        if (cell == Cell.NONE) {
            throw new Refusal(Reason.OFF_BOARD, position + " is not a cell of this board.");
        }
        return cell;
    }

    @Override
    public MatchGame copy() {
        MatchGame copy = new MatchGame(level, stakes, state.copy(), new ArrayList<>(history));
        copy.tick = tick;
        return copy;
    }

    @Override
    public Status status() {
        return state.status();
    }

    @Override
    public int score() {
        return state.score();
    }

    @Override
    public int stars() {
        return status() == Status.WON ? level.goals().stars(score()) : 0;
    }

    @Override
    public int tick() {
        return tick;
    }

    @Override
    public String hash() {
        return state.hash();
    }

    @Override
    public Map<String, Object> state() {
        return MatchStateWriter.write(this);
    }
}
