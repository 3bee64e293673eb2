package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.BlastActions;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import org.jspecify.annotations.Nullable;

/** Deals out the hits of matches and blasts, each of which takes at most one layer of any one thing. */
final class HitDispatcher implements BlastActions {

    private final Board board;
    private final Grid grid;
    private final EngineActions table;
    private final MatchListenerHolder reporter;
    private final FlyerTargeting targets;
    private final boolean anyFloorSpreads;

    /** Numbers the matches and blasts, so that nothing need be cleared between them. */
    private int blow;

    // By cell, the last blow that hit it, and the last that hit the big piece with this corner.
    private final int[] struck;
    private final int[] struckCorners;

    /** Where the blow in hand has destroyed a gem or a bonus. */
    private final CellSet shattered = new CellSet();

    private int touchingColour = Gem.NO_COLOUR;

    /** The floor that the bonus in hand was fired from, if that spreads. */
    private @Nullable Kind carried;

    /** The bonuses of this step, in the order in which they were lit. A cell is lit at most once in a step. */
    private final CellSet lit = new CellSet();

    private final int[] litCells;
    private final int[] litPieces;
    private final int[] litColours;
    private int litCount;

    HitDispatcher(MatchState state, EngineActions table, MatchListenerHolder reporter) {

        this.table = table;
        this.reporter = reporter;
        board = state.board;
        grid = board.grid();
        targets = new FlyerTargeting(state);
        boolean spreads = false;
        for (Kind kind : state.level.kinds()) {
            spreads |= kind.has(KindTrait.SPREADS);
        }
        anyFloorSpreads = spreads;
        struck = new int[grid.span()];
        struckCorners = new int[grid.span()];
        litCells = new int[grid.cellCount()];
        litPieces = new int[grid.cellCount()];
        litColours = new int[grid.cellCount()];
    }

    void match(CellSet cells, int colour) {
        blow++;
        Kind spreading = anyFloorSpreads ? firstSpreadingFloor(cells) : null;
        strikeAll(cells, HitType.MATCH);
        finish(cells, colour, spreading);
    }

    /** Lights a bonus that the player has tapped, or has swapped with a gem of some colour. */
    void light(int cell, int colour) {
        if (!lit.contains(cell)) {
            lit.add(cell);
            litCells[litCount] = cell;
            litPieces[litCount] = board.piece(cell);
            litColours[litCount++] = colour;
        }
    }

    void combine(int centre, int beside) {
        Bonus moved = (Bonus) PackedThing.kind(board.piece(centre));
        Bonus other = (Bonus) PackedThing.kind(board.piece(beside));
        lit.add(centre);
        lit.add(beside);
        carried = spreadingFloor(centre);
        if (!moved.combine(table, other, centre, beside) && !other.combine(table, moved, centre, beside)) {
            throw new IllegalStateException(moved.word() + " and " + other.word() + " have no combination");
        }
        carried = null;
    }

    /** Fires the lit bonuses, and those that they light in turn. */
    void fireAll() {
        for (int i = 0; i < litCount; i++) {
            carried = spreadingFloor(litCells[i]);
            ((Bonus) PackedThing.kind(litPieces[i])).fire(table, litCells[i], litColours[i]);
        }
        carried = null;
        litCount = 0;
        lit.clear();
    }

    boolean wouldHitAny(CellSet area) {
        for (int cell = area.first(); cell != Cell.NONE; cell = area.after(cell)) {
            if (targets.takesHits(cell)) {
                return true;
            }
        }
        return false;
    }

    void destroyed(int cell, int piece) {
        // The other cells of a big piece are bare now, and their floor has had its hit.
        struck[cell] = blow;
        if (PackedThing.isGem(piece) || PackedThing.isBonus(piece)) {
            shattered.add(cell);
        }
    }

    @Override
    public int touchingColour() {
        return touchingColour;
    }

    @Override
    public void light(int cell) {
        light(cell, Gem.NO_COLOUR);
    }

    @Override
    public void blast(String name, int origin, CellSet area) {
        blastLikeMatch(name, origin, area, Gem.NO_COLOUR);
    }

    @Override
    public void blastLikeMatch(String name, int origin, CellSet area, int colour) {
        blow++;
        reporter.listener.blasted(name, origin, area);
        strikeAll(area, HitType.BLAST);
        finish(area, colour, carried);
    }

    @Override
    public int fly(int from, @Nullable Kind cargo) {
        int target = targets.pick();
        if (target != Cell.NONE) {
            reporter.listener.flew(from, target, cargo == null ? PackedThing.NONE : PackedThing.of(cargo, 0));
        }
        return target;
    }

    private void finish(CellSet area, int colour, @Nullable Kind spreading) {
        if (spreading != null) {
            spread(spreading, area);
        }
        touchingColour = colour;
        touchAroundShattered();
        shattered.clear();
        table.score();
    }

    private void spread(Kind floor, CellSet area) {
        for (int cell = area.first(); cell != Cell.NONE; cell = area.after(cell)) {
            if (board.isOpen(cell)) {
                floor.carried(table, cell);
            }
        }
    }

    private void touchAroundShattered() {
        int used = shattered.usedRows();
        for (int rows = (used | (used << 1) | (used >> 1)) & board.obstacleRows(); rows != 0; ) {
            int row = Cell.lowestRow(rows);
            rows ^= 1 << row;
            int touchable = board.touchableInRow(row) & ~shattered.row(row);
            for (int near = touchable == 0 ? 0 : touchable & nextToShattered(row); near != 0; near &= near - 1) {
                int cell = Cell.leftmost(near, row);
                if (touchingColour != Gem.NO_COLOUR || PackedThing.has(board.outermost(cell), KindTrait.BRITTLE)) {
                    strike(cell, HitType.TOUCH);
                }
            }
        }
    }

    private int nextToShattered(int row) {
        int above = row == 0 ? 0 : shattered.row(row - 1);
        int below = row + 1 == grid.rows() ? 0 : shattered.row(row + 1);
        return grid.neighboursInRow(row, above, shattered.row(row), below);
    }

    private void strikeAll(CellSet area, HitType hit) {
        for (int rows = area.usedRows(); rows != 0; ) {
            int row = Cell.lowestRow(rows);
            rows ^= 1 << row;
            int hidden = board.hiddenInRow(row);
            int gems = 0;
            for (int rest = area.row(row); rest != 0; rest &= rest - 1) {
                int cell = Cell.leftmost(rest, row);
                int piece = board.piece(cell);
                if (PackedThing.isGem(piece) && (hidden & Cell.bit(cell)) == 0) {
                    gems |= Cell.bit(cell);
                    table.destroyGem(cell, piece);
                } else {
                    strike(cell, hit);
                }
            }
            shattered.addRow(row, gems);
        }
    }

    private void strike(int cell, HitType hit) {
        int thing = board.outermost(cell);
        if (thing == PackedThing.NONE || struck[cell] == blow) {
            return;
        }
        struck[cell] = blow;
        Kind kind = PackedThing.kind(thing);
        if (!kind.has(KindTrait.BIG)) {
            kind.hit(table, cell, hit);
        } else if (struckCorners[board.corner(cell)] != blow) {
            struckCorners[board.corner(cell)] = blow;
            kind.hit(table, board.corner(cell), hit);
        }
    }

    private @Nullable Kind firstSpreadingFloor(CellSet cells) {
        Kind floor = null;
        for (int cell = cells.first(); floor == null && cell != Cell.NONE; cell = cells.after(cell)) {
            floor = spreadingFloor(cell);
        }
        return floor;
    }

    private @Nullable Kind spreadingFloor(int cell) {
        int floor = board.thing(CellLayer.FLOOR, cell);
        return PackedThing.has(floor, KindTrait.SPREADS) ? PackedThing.kind(floor) : null;
    }
}
