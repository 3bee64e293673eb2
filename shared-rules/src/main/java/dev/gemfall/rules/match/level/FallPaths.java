package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.ReachableCells;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import java.util.ArrayList;
import java.util.List;

/** Every step that gravity could ever take on a level, once all that can be broken is broken. */
final class FallPaths {
    private final Board board;
    private final Grid grid;
    private final MatchLevel.Rules rules;

    /** By cell, the cells that a piece may fall or slide into from it. */
    private final List<CellSet> steps = new ArrayList<>();

    FallPaths(Board painted, MatchLevel.Rules rules) {
        board = painted;
        grid = painted.grid();
        this.rules = rules;
        boolean roaming = false;
        for (int cell = 0; cell < grid.span(); cell++) {
            steps.add(new CellSet());
            roaming |= PackedThing.has(board.piece(cell), KindTrait.ROAMS);
        }
        for (int i = 0; i < grid.cellCount(); i++) {
            int cell = grid.cell(i);
            addStep(fillsItself(cell) ? Cell.NONE : grid.feeder(cell), cell);
            if (rules.slides() && (roaming || mayBeCutOff(cell))) {
                addStep(grid.slideSource(cell, -1), cell);
                addStep(grid.slideSource(cell, 1), cell);
            }
        }
    }

    ReachableCells reach() {
        CellSet cells = new CellSet();
        for (int i = 0; i < grid.cellCount(); i++) {
            int cell = grid.cell(i);
            if (!isPermanent(cell) && (PackedThing.has(board.piece(cell), KindTrait.FALLS) || isInlet(cell))) {
                visit(cell, false, cells);
            }
        }
        CellSet bottoms = new CellSet();
        int columnsSeen = 0;
        for (int cell = cells.first(); cell != Cell.NONE; cell = cells.after(cell)) {
            if ((columnsSeen & Cell.bit(cell)) == 0 && !grid.isEntrance(cell)) {
                bottoms.add(cell);
            }
            columnsSeen |= Cell.bit(cell);
        }
        return new ReachableCells(cells, bottoms);
    }

    boolean loops(CellLink teleport) {
        return !isPermanent(teleport.from())
                && visit(teleport.to(), false, new CellSet()).contains(teleport.from());
    }

    /** Whether a piece of this kind could get from this cell to the bottom. */
    boolean hasWayDown(Kind kind, int cell, ReachableCells reach) {
        CellSet way =
                kind.has(KindTrait.BIG) ? wayOfBigPiece(cell) : visit(cell, kind.has(KindTrait.SWAPS), new CellSet());
        for (int step = way.first(); step != Cell.NONE; step = way.after(step)) {
            if (reach.bottoms().contains(step)) {
                return true;
            }
        }
        return false;
    }

    private CellSet wayOfBigPiece(int start) {
        CellSet way = new CellSet();
        for (int corner = start; ; corner += Cell.SIDE) {
            int foot = corner + Cell.SIDE;
            way.add(foot);
            way.add(foot + 1);
            if (!grid.letsSquareDrop(corner) || stopsFalls(foot + Cell.SIDE) || stopsFalls(foot + Cell.SIDE + 1)) {
                return way;
            }
        }
    }

    private boolean stopsFalls(int cell) {
        return isPermanent(cell) || fillsItself(cell);
    }

    private boolean fillsItself(int cell) {
        return rules.refill() && board.spawns(cell);
    }

    private CellSet visit(int cell, boolean swapping, CellSet seen) {
        if (cell != Cell.NONE && !seen.contains(cell) && !isPermanent(cell)) {
            seen.add(cell);
            for (int next : steps.get(cell).toList()) {
                visit(next, swapping, seen);
            }
            for (int i = 0; swapping && i < Direction.ALL.size(); i++) {
                visit(grid.neighbour(cell, Direction.ALL.get(i)), true, seen);
            }
        }
        return seen;
    }

    private void addStep(int from, int to) {
        if (from >= 0) {
            steps.get(from).add(to);
        }
    }

    /** Whether new pieces may ever enter here. */
    private boolean isInlet(int cell) {
        int feeder = grid.feeder(cell);
        boolean underSomethingFixed = feeder == Grid.CUT_OFF || (feeder >= 0 && blocks(feeder));
        return rules.refill()
                && (board.spawns(cell)
                        || feeder == Grid.TOP
                        || (!rules.slides() && underSomethingFixed && !grid.isExit(cell)));
    }

    /** Whether the cell may ever be unable to fill from above. */
    private boolean mayBeCutOff(int start) {
        int cell = start;
        for (int step = 0; rules.refill() && step < grid.cellCount(); step++) {
            int feeder = grid.feeder(cell);
            if (board.spawns(cell) || feeder == Grid.TOP) {
                return false;
            }
            if (feeder == Grid.CUT_OFF || blocks(feeder)) {
                return true;
            }
            cell = feeder;
        }
        return true;
    }

    private boolean blocks(int cell) {
        return !board.isOpen(cell) && !board.canFall(cell) && !board.letsPass(cell);
    }

    private boolean isPermanent(int cell) {
        return PackedThing.has(board.piece(cell), KindTrait.PERMANENT);
    }
}
