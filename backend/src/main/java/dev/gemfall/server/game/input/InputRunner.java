package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.store.GameLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Plays a request's inputs on a game of its own, collecting events and naming the input that the rules refuse. */
public final class InputRunner {
    /** Past this, no more inputs' events are kept: a board of two colours makes tens of thousands in one move. */
    private static final int ENOUGH_EVENTS = 100_000;

    /** Ten minutes of the pool, which is at most a few seconds of work. */
    private static final int MOST_TICKS = 10 * 60 * Input.TICKS_PER_SECOND;

    private final Game game;
    private final List<Event> events;
    private final boolean wantsEvents;
    private boolean eventsCut;
    private int idleInputs;

    public InputRunner(Game game, List<Event> events, boolean wantsEvents) {
        this.game = game;
        this.events = events;
        this.wantsEvents = wantsEvents;
    }

    public static List<Input> read(Game game, List<Object> trees) {
        List<Input> inputs = new ArrayList<>();
        for (Object tree : trees) {
            try {
                inputs.add(game.readInput(tree));
            } catch (Refusal refusal) {
                throw Problem.of(refusal).atInput(inputs.size());
            }
        }
        return inputs;
    }

    /** Plays the inputs from an index on, of which at most so many may change nothing. */
    public void play(List<Input> inputs, int from, int mostIdle) {
        int ticks = 0;
        String hash = game.hash();
        for (int index = from; index < inputs.size(); index++) {
            ticks += game.ticksToSimulate(inputs.get(index));
            if (ticks > MOST_TICKS) {
                throw refused(
                        index,
                        ErrorCode.TOO_MANY_TICKS,
                        "One request may simulate " + MOST_TICKS + " ticks. Send a wait before it.");
            }
            play(inputs.get(index), index);
            String before = hash;
            hash = game.hash();
            if (hash.equals(before) && ++idleInputs > mostIdle) {
                throw refused(
                        index,
                        ErrorCode.TOO_MANY_INPUTS,
                        "A game takes " + GameLimits.MOST_IDLE_INPUTS + " inputs that change nothing.");
            }
        }
    }

    /** Plays one input, which has this index in its batch. */
    void play(Input input, int index) {
        eventsCut = events.size() > ENOUGH_EVENTS;
        try {
            if (wantsEvents && !eventsCut) {
                game.play(input, events);
            } else {
                game.play(input);
            }
        } catch (Refusal refusal) {
            throw Problem.of(refusal).atInput(index);
        }
    }

    Game game() {
        return game;
    }

    int idleInputs() {
        return idleInputs;
    }

    public List<Map<String, Object>> events() {
        return events.stream().map(Event::toTree).toList();
    }

    public boolean eventsCut() {
        return eventsCut;
    }

    static Problem refused(int index, ErrorCode code, String why) {
        return new Problem(code, why).atInput(index);
    }
}
