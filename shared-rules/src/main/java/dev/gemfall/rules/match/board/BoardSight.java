package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Reach;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Sight;
import org.jspecify.annotations.Nullable;

/** Shows a board to kinds, without the way in which it is stored. */
public class BoardSight implements Sight {
    protected final Board board;

    private final Reach reach;

    public BoardSight(Board board, Reach reach) {
        this.board = board;
        this.reach = reach;
    }

    @Override
    public final Grid grid() {
        return board.grid();
    }

    @Override
    public final Reach reach() {
        return reach;
    }

    @Override
    public final @Nullable Kind kindAt(Layer layer, int cell) {
        int thing = board.thing(layer, cell);
        return thing == Thing.NONE ? null : Thing.kind(thing);
    }

    @Override
    public final int state(Layer layer, int cell) {
        return Thing.state(board.thing(layer, cell));
    }

    @Override
    public final boolean isCorner(Layer layer, int cell) {
        return Thing.part(board.thing(layer, cell)) == 0;
    }

    @Override
    public final boolean isHidden(int cell) {
        return board.isHidden(cell);
    }

    @Override
    public final boolean isPlainGem(int cell) {
        return board.isPlainGem(cell);
    }

    @Override
    public final CellSet addCellsOf(Kind kind, CellSet cells) {
        Grid grid = grid();
        Layer layer = kind.layer();
        int sample = Thing.of(kind, 0);
        for (int i = 0; i < grid.cellCount(); i++) {
            if (Thing.isCornerLike(board.thing(layer, grid.cell(i)), sample)) {
                cells.add(grid.cell(i));
            }
        }
        return cells;
    }

    @Override
    public final int leftOf(Kind kind) {
        Grid grid = grid();
        Layer layer = kind.layer();
        int sample = Thing.of(kind, 0);
        int left = 0;
        for (int i = 0; i < grid.cellCount(); i++) {
            int thing = board.thing(layer, grid.cell(i));
            left += Thing.isCornerLike(thing, sample) ? kind.gives(Thing.state(thing)) : 0;
        }
        return left;
    }

    @Override
    public final CellSet addGems(int colour, CellSet cells) {
        for (int row = 0; row < grid().rows(); row++) {
            cells.addRow(row, board.gemsInRow(colour, row));
        }
        return cells;
    }

    @Override
    public final int commonestColour() {
        int commonest = 0;
        int most = 0;
        for (int colour = 0; colour < Gem.MOST_COLOURS; colour++) {
            int count = 0;
            for (int row = 0; row < grid().rows(); row++) {
                count += Integer.bitCount(board.gemsInRow(colour, row));
            }
            if (count > most) {
                most = count;
                commonest = colour;
            }
        }
        return commonest;
    }
}
