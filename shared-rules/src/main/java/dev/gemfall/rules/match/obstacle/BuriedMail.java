package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.SelfCollecting;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lies buried under a rectangle of cells, and is collected once nothing lies over any of them. */
public final class BuriedMail extends Kind implements SelfCollecting {
    public BuriedMail() {
        super("mail", CellLayer.MAIL, "mail");
    }

    /** The state is the offset from its top-left cell to its bottom-right one. */
    public static int width(int state) {
        return Cell.column(state) + 1;
    }

    public static int height(int state) {
        return Cell.row(state) + 1;
    }

    @Override
    public int read(@Nullable String detail, List<Integer> gems) {
        List<String> sides = TextSplitter.split(detail == null ? "1x1" : detail, 'x');
        int width = Numbers.parse(sides.get(0));
        int height = sides.size() == 2 ? Numbers.parse(sides.get(1)) : Numbers.NOT_A_NUMBER;
        if (Math.min(width, height) < 1 || Math.max(width, height) > Cell.SIDE) {
            throw new IllegalArgumentException("Mail has a width and a height in cells, written mail:2x3.");
        }
        return Cell.at(width - 1, height - 1);
    }

    @Override
    public @Nullable String print(int state, List<Integer> gems) {
        return state == 0 ? null : width(state) + "x" + height(state);
    }

    @Override
    public @Nullable String fault(BoardQueries board, int corner) {
        int size = board.state(layer(), corner);
        CellSet others = board.addCellsOf(this, new CellSet());
        others.remove(corner);
        for (int i = 0; i < width(size) * height(size); i++) {
            int cell = cellOf(board, corner, i);
            if (cell == Cell.NONE) {
                return "This mail hangs off the board or lies under a hole.";
            }
            Kind piece = board.kindAt(CellLayer.PIECE, cell);
            if (piece != null && piece.has(KindTrait.PERMANENT)) {
                return "This mail can never be dug out: the " + piece.word() + " at " + Position.of(cell)
                        + " stays for good.";
            }
            for (int other = others.first(); other != Cell.NONE; other = others.after(other)) {
                if (liesUnder(board, other, cell)) {
                    return "This mail overlaps the one at " + Position.of(other) + ".";
                }
            }
        }
        return isBuried(board, corner)
                ? null
                : "Nothing buries this mail. Put grass, a cover or a fixed obstacle over it.";
    }

    @Override
    public void addTargets(BoardQueries board, CellSet targets) {
        for (int index = 0; index < board.grid().cellCount(); index++) {
            int corner = board.grid().cell(index);
            for (int i = 0; i < area(board, corner); i++) {
                if (buries(board, cellOf(board, corner, i))) {
                    targets.add(cellOf(board, corner, i));
                }
            }
        }
    }

    @Override
    public boolean dependsOn(Kind other) {
        return other.has(KindTrait.HIDES)
                || other.has(KindTrait.BURIES)
                || (other.layer() == CellLayer.PIECE && !other.has(KindTrait.FALLS));
    }

    @Override
    public void review(BoardActions actions) {
        CellSet corners = actions.addCellsOf(this, actions.scratch());
        for (int corner = corners.first(); corner != Cell.NONE; corner = corners.after(corner)) {
            if (!isBuried(actions, corner)) {
                actions.remove(layer(), corner);
            }
        }
    }

    /** Whether some mail lies in this cell with nothing over it there. */
    public boolean showsAt(BoardQueries board, int cell) {
        CellSet corners = board.addCellsOf(this, new CellSet());
        for (int corner = corners.first(); corner != Cell.NONE; corner = corners.after(corner)) {
            if (liesUnder(board, corner, cell)) {
                return !buries(board, cell);
            }
        }
        return false;
    }

    private boolean isBuried(BoardQueries board, int corner) {
        for (int i = 0; i < area(board, corner); i++) {
            if (buries(board, cellOf(board, corner, i))) {
                return true;
            }
        }
        return false;
    }

    private static boolean buries(BoardQueries board, int cell) {
        Kind piece = board.kindAt(CellLayer.PIECE, cell);
        Kind floor = board.kindAt(CellLayer.FLOOR, cell);
        return board.isHidden(cell)
                || (piece != null && !piece.has(KindTrait.FALLS))
                || (floor != null && floor.has(KindTrait.BURIES));
    }

    /** 0 where no mail has its corner. */
    private int area(BoardQueries board, int corner) {
        int size = board.state(layer(), corner);
        return board.kindAt(layer(), corner) == null ? 0 : width(size) * height(size);
    }

    private int cellOf(BoardQueries board, int corner, int index) {
        int width = width(board.state(layer(), corner));
        return board.grid().cellAt(Cell.column(corner) + index % width, Cell.row(corner) + index / width);
    }

    private boolean liesUnder(BoardQueries board, int corner, int cell) {
        int size = board.state(layer(), corner);
        int across = Cell.column(cell) - Cell.column(corner);
        int down = Cell.row(cell) - Cell.row(corner);
        return across >= 0 && across < width(size) && down >= 0 && down < height(size);
    }
}
