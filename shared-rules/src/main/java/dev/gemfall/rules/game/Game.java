package dev.gemfall.rules.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game in progress. It is not safe for threads; share a {@link #copy}. */
public interface Game {
    /** The same as its level's. */
    String mode();

    /** Throws {@link Refusal} if the tree is not an input of this mode. */
    Input readInput(@Nullable Object tree);

    /**
     * Plays one input and adds what happened to {@code events}.
     *
     * @throws Refusal if the input is not legal now, in which case nothing has changed
     */
    void play(Input input, List<Event> events);

    /** As {@link #play(Input, List)}, when nobody watches. */
    void play(Input input);

    /** Adds what happens by itself until a tick, which is nothing in a game that moves only on inputs. */
    default void passTime(int tick, List<Event> events) {}

    /** How many ticks of physics playing this input may take, so that a caller can bound its work. */
    default int ticksToSimulate(Input input) {
        return 0;
    }

    /** Whether all that an input acts on is here as it was in an earlier state of this game. */
    default boolean isUnchangedFor(Input input, Game earlier) {
        return hash().equals(earlier.hash());
    }

    /** Whether it is played against a clock. */
    boolean isTimed();

    Game copy();

    Status status();

    int score();

    /** One to three for a win, else none. */
    int stars();

    /** The coins collected in play, which a win pays. */
    int coins();

    GameResult result();

    /** Equal in two games exactly when they will go on alike, short of a collision. */
    String hash();

    /** The state as the API shows it. */
    Map<String, Object> state();
}
