package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A big rack of four coloured flasks. A touch takes one of the match's colour, and a blast the one of the lowest colour.
 * The state has three bits for each slot: the colour plus 1, or 0 for none. A rack with none is yet to be filled.
 */
public final class FlaskRack extends Kind {
    public static final int SLOTS = 4;

    private static final int BITS = 3;

    public FlaskRack() {
        super("flasks", CellLayer.PIECE, "flasks", KindTrait.BIG);
    }

    /** {@link Gem#NO_COLOUR} for an empty slot. */
    public static int colourIn(int state, int slot) {
        return ((state >> (BITS * slot)) & 7) - 1;
    }

    @Override
    public int read(@Nullable String detail, List<Integer> gems) {
        List<String> numbers = detail == null ? List.of() : TextSplitter.split(detail, ',');
        int state = 0;
        for (int slot = 0; slot < numbers.size(); slot++) {
            int colour = gems.indexOf(Numbers.parse(numbers.get(slot)));
            if (colour == Gem.NO_COLOUR || slot >= SLOTS) {
                throw new IllegalArgumentException(
                        "Flasks take one to four of this level's gem numbers, written flasks:0,0,1,3.");
            }
            state |= flask(colour, slot);
        }
        return state;
    }

    @Override
    public @Nullable String print(int state, List<Integer> gems) {
        List<String> numbers = new ArrayList<>();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (colourIn(state, slot) != Gem.NO_COLOUR) {
                numbers.add(String.valueOf(gems.get(colourIn(state, slot))));
            }
        }
        return numbers.isEmpty() ? null : String.join(",", numbers);
    }

    @Override
    public int layers(int state) {
        int flasks = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            flasks += colourIn(state, slot) == Gem.NO_COLOUR ? 0 : 1;
        }
        return flasks;
    }

    @Override
    public void setUp(BoardActions actions) {
        CellSet racks = actions.addCellsOf(this, actions.scratch());
        for (int cell = racks.first(); cell != Cell.NONE; cell = racks.after(cell)) {
            int state = 0;
            for (int slot = 0; slot < SLOTS && actions.state(layer(), cell) == 0; slot++) {
                state |= flask(actions.rng().below(actions.colours()), slot);
            }
            if (state != 0) {
                actions.put(cell, this, state);
            }
        }
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        int state = actions.state(layer(), cell);
        int colour =
                hit == HitType.BLAST ? lowestColour(state) : actions.blasts().touchingColour();
        for (int slot = 0; slot < SLOTS; slot++) {
            if (colourIn(state, slot) == colour) {
                int rest = state - flask(colour, slot);
                if (rest == 0) {
                    actions.destroy(cell);
                } else {
                    actions.put(cell, this, rest);
                }
                return;
            }
        }
    }

    private static int lowestColour(int state) {
        int lowest = Gem.MOST_COLOURS;
        for (int slot = 0; slot < SLOTS; slot++) {
            int colour = colourIn(state, slot);
            lowest = colour == Gem.NO_COLOUR ? lowest : Math.min(lowest, colour);
        }
        return lowest;
    }

    private static int flask(int colour, int slot) {
        return (colour + 1) << (BITS * slot);
    }
}
