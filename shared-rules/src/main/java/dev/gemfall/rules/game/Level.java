package dev.gemfall.rules.game;

import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A checked level, ready to be played any number of times. */
public interface Level {
    String mode();

    @Nullable
    String name();

    /** What its designer probably did not mean. */
    List<Fault> warnings();

    /** Starts a game, and adds to {@code events} what happens before the first input. */
    Game start(int seed, Stakes stakes, List<Event> events);
}
