package dev.gemfall.client.game.replay;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import java.util.ArrayList;
import java.util.List;

/** A game's inputs so far, each at its place: the number of its move on a board, and its tick in a pool. */
public final class GameRecording {
    /** An input, and the place that the game has reached after it. */
    record Entry(Input input, int place) {}

    private final Game end;
    private final ReplayTimescale timescale;
    private final List<Entry> entries = new ArrayList<>();
    private final List<Playhead> copies = new ArrayList<>();

    /** Takes over a game that has had no input. */
    public GameRecording(Game start, ReplayTimescale timescale) {
        this.timescale = timescale;
        end = start;
        copies.add(new Playhead(entries, timescale, start.copy(), 0, 0));
    }

    /** Throws {@link Refusal} if an input is not legal. */
    public void add(List<?> inputs) {
        for (Object tree : inputs) {
            Input input = end.readInput(tree);
            Status before = end.status();
            end.play(input);
            if (input instanceof MatchInput.Unrank unrank && unrank.discardsDraw() && !entries.isEmpty()) {
                // The player never saw what that draw did.
                Entry last = entries.get(entries.size() - 1);
                entries.set(entries.size() - 1, new Entry(last.input().withDraw(null), last.place()));
            }
            entries.add(new Entry(input, timescale.placeAfter(length(), input, before, end)));
            if (length() - copies.get(copies.size() - 1).place() >= timescale.betweenCopies) {
                copies.add(new Playhead(entries, timescale, end.copy(), entries.size(), length()));
            }
        }
    }

    /** The last place. */
    public int length() {
        return entries.isEmpty() ? 0 : entries.get(entries.size() - 1).place();
    }

    /** The game after all inputs, to look at. */
    public Game end() {
        return end;
    }

    ReplayTimescale timescale() {
        return timescale;
    }

    /** A new playhead, with a game of its own. */
    Playhead at(int place) {
        int nearest = copies.size() - 1;
        while (copies.get(nearest).place() > place) {
            nearest--;
        }
        Playhead head = copies.get(nearest).copy();
        head.moveTo(place, head.game()::play);
        return head;
    }
}
