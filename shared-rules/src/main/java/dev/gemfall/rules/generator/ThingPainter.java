package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Paints a thing on its parts of the picture, or else in the one of its patterns or places that fits the board best. */
final class ThingPainter {
    /** A cost of 100 is that of a pattern twice or half as large as wanted. The others were set by eye. */
    private static final int WHIM = 60;

    private static final int MOST_TIMES_WANTED = 2;
    private static final int COST_OF_NO_PATTERN = 400;

    private static final Position SQUARE = new Position(2, 2);
    private static final List<Position> MAIL_SIZES =
            List.of(new Position(1, 2), new Position(2, 1), SQUARE, SQUARE, new Position(3, 2), new Position(3, 2));

    private final BoardSketch board;
    private final List<Thing> things;
    private final int weight;
    private final Rng rng;
    private final CellSet mail = new CellSet();

    /** The columns that something must fall down, as bits. */
    private int lanes;

    ThingPainter(BoardSketch board, List<Thing> things, int weight, Rng rng) {
        this.board = board;
        this.things = things;
        this.weight = weight;
        this.rng = rng;
    }

    /** Paints the cells with these marks. False if it paints none, because too few of them take the thing. */
    boolean paintParts(Thing thing, String marks) {
        List<Integer> cells = board.cellsWhere(cell -> marks.indexOf(board.mark(cell)) >= 0);
        if (thing == Thing.MAIL || thing.tileWord().isBig()) {
            return paintDrawnRectangles(thing, cells);
        }
        Symmetry symmetry = board.symmetry();
        cells.removeIf(cell -> !fits(cell, thing, symmetry));
        if (cells.size() < thing.leastCells() || (thing.isBroughtDown() && symmetry != symmetry.upright())) {
            return false;
        }
        paintLayers(thing, cells, board::isDrawnThick);
        for (int cell : cells) {
            lanes |= thing.isBroughtDown() ? Cell.bit(cell) : 0;
        }
        return true;
    }

    private boolean paintDrawnRectangles(Thing thing, List<Integer> cells) {
        boolean painted = false;
        for (int corner : cells) {
            if (cells.contains(corner - 1) || cells.contains(corner - Cell.SIDE)) {
                continue;
            }
            Position size = new Position(length(cells, corner, 1), length(cells, corner, Cell.SIDE));
            if (thing == Thing.MAIL || size.equals(SQUARE)) {
                for (List<Integer> area : rectangles(thing, corner, size)) {
                    paintRectangle(thing, area, size);
                    painted = true;
                }
            }
        }
        return painted;
    }

    private static int length(List<Integer> cells, int from, int step) {
        return cells.contains(from) ? 1 + length(cells, from + step, step) : 0;
    }

    /** Paints about so many cells, or none if the thing finds no room. */
    void paint(Thing thing, int cells) {
        switch (thing) {
            case TELEPORTS, SLIDE, SEPARATORS -> {}
            case BIGTOY, CONTAINER, FLASKS, MAIL -> paintRectangles(thing, cells);
            case CHERRY, ACORN, TOY -> paintAtTheTop(thing, cells, 2 + rng.below(2));
            case SPAWNER -> paintAtTheTop(thing, cells, 1);
            default -> paintPattern(thing, cells);
        }
    }

    private void paintPattern(Thing thing, int wanted) {
        List<CellPattern> patterns = CellPattern.of(thing);
        if (patterns.equals(CellPattern.OF_HEAPS) && Thing.firstOf(List.of(Thing.CAGE, Thing.BUBBLE), things) != null) {
            // They keep together, and leave the middle to the dots.
            patterns = CellPattern.OF_WALLS;
        }
        List<Integer> best = scattered(thing, wanted);
        int least = COST_OF_NO_PATTERN;
        boolean solid = patterns.equals(CellPattern.OF_FLOORS) || patterns.equals(CellPattern.OF_WALLS);
        for (CellPattern pattern : patterns) {
            List<Integer> cells = pattern.cells(board, rng);
            int whole = cells.size();
            cells.removeIf(cell -> !fits(cell, thing, board.symmetry()));
            int size = cells.size();
            if (size < thing.leastCells() || size > MOST_TIMES_WANTED * wanted) {
                continue;
            }
            int cost = 100 * Math.abs(size - wanted) / Math.min(size, wanted)
                    + (thing == Thing.GRASS ? 120 : 450) * (whole - size) / whole
                    + untidiness(thing, cells, solid)
                    + rng.below(WHIM);
            if (cost < least) {
                least = cost;
                best = cells;
            }
        }
        List<Integer> chosen = best;
        paintLayers(
                thing,
                chosen,
                cell -> board.neighbours(cell, chosen::contains) == board.neighbours(cell, next -> true));
    }

    /** The cost of cells that mingle with other things, or that stray from what should be one area. */
    private int untidiness(Thing thing, List<Integer> cells, boolean oneArea) {
        int cost = 0;
        for (int cell : cells) {
            cost += board.isPlain(cell) ? 0 : 250;
            cost += thing == Thing.GRASS
                    ? 0
                    : (oneArea ? 50 : 90) * board.neighbours(cell, next -> !board.isPlain(next));
            cost += oneArea && board.neighbours(cell, cells::contains) == 0 ? 250 : 0;
        }
        return cost / cells.size();
    }

    /** Single cells well inside the board, apart from each other and from what is there. */
    private List<Integer> scattered(Thing thing, int wanted) {
        List<Integer> chosen = new ArrayList<>();
        List<Integer> free = board.cellsWhere(cell -> fits(cell, thing, board.symmetry()));
        while (chosen.size() < wanted && !free.isEmpty()) {
            int place = cheapest(free, cell -> {
                List<Integer> twins = board.twins(cell, board.symmetry());
                IntPredicate taken = next -> !board.isPlain(next) || chosen.contains(next) || twins.contains(next);
                return 100 * Math.max(0, chosen.size() + twins.size() - wanted)
                        + 70 * board.neighbours(cell, taken)
                        + (board.depth(cell) == 0 ? 150 : 0)
                        + (Cell.row(cell) < 2 ? 80 : 0);
            });
            chosen.addAll(board.twins(place, board.symmetry()));
            free.removeAll(chosen);
        }
        return chosen;
    }

    /** One thickness, which grows with the weight, and a layer more for the thick cells. */
    private void paintLayers(Thing thing, List<Integer> cells, IntPredicate thick) {
        int heaviness = weight + rng.below(2);
        boolean isEven = board.cellsWhere(cell -> cells.contains(cell) && thick.test(cell))
                .isEmpty();
        int thinnest = switch (thing) {
            case VASE -> heaviness > 0 ? 2 : 1;
            case BOX -> heaviness > 1 ? 2 : 1;
            default -> heaviness > 3 || (heaviness > 1 && isEven) ? 2 : 1;
        };
        for (int cell : cells) {
            int layers = thinnest + (heaviness >= 0 && thick.test(cell) ? 1 : 0);
            board.put(cell, thing.withLayers(Math.min(thing.mostLayers(), layers)));
        }
    }

    /** In evenly spaced columns from the middle outwards: in a line, along the outline, or in a zigzag. */
    private void paintAtTheTop(Thing thing, int wanted, int spacing) {
        int first = spacing == 1 ? 2 * (rng.below(3) / 2) : rng.below(2);
        int style = spacing == 1 ? 0 : rng.below(3);
        Symmetry symmetry = board.symmetry().upright();
        int painted = 0;
        for (int step = 0; step < 2 * board.columns() && painted < wanted; step++) {
            // The second round takes any column, if the first has found none.
            boolean choosy = step < board.columns();
            int x = step % board.columns();
            if (choosy ? x < first || (x - first) % spacing != 0 : painted > 0) {
                continue;
            }
            for (int top : board.cellsWhere(cell -> board.across(cell) == x)) {
                List<Integer> column = board.column(Cell.column(top));
                int down = style == 2 ? (x / spacing + 1) % 2 : style == 1 && Cell.row(top) == 0 ? 1 : 0;
                while (spacing > 1 && down < column.size() / 2 && !board.isPlain(column.get(down))) {
                    down++;
                }
                boolean roomy = column.size() >= Math.min(5, board.rows() - 2)
                        && board.fromSide(column.get(column.size() / 2)) > 0;
                if (top != column.get(0)
                        || down >= column.size() - 1
                        || (choosy && (!roomy || painted > wanted || isBarred(column)))) {
                    continue;
                }
                int cell = column.get(down);
                if (fits(cell, thing, symmetry) && (!choosy || spacing == 1 || (lanes & Cell.bit(cell)) == 0)) {
                    for (int twin : board.twins(cell, symmetry)) {
                        board.put(twin, thing.tileWord());
                        lanes |= Cell.bit(twin);
                        painted++;
                    }
                }
            }
        }
    }

    private boolean isBarred(List<Integer> column) {
        return !board.cellsWhere(cell ->
                        column.contains(cell) && (board.holds(cell, Thing.BLOCK) || board.holds(cell, Thing.MUSICBOX)))
                .isEmpty();
    }

    private void paintRectangles(Thing thing, int wanted) {
        for (int painted = 0, round = 0; round < 6 && (painted == 0 || painted + 3 <= wanted); round++) {
            // Small mail fits where large does not.
            Position size = thing != Thing.MAIL
                    ? SQUARE
                    : MAIL_SIZES.get(rng.below(wanted < 6 || round > 3 ? 2 : MAIL_SIZES.size()));
            List<Integer> corners =
                    board.cellsWhere(corner -> !rectangles(thing, corner, size).isEmpty());
            if (corners.isEmpty()) {
                continue;
            }
            int lacking = wanted - painted;
            int best = cheapest(corners, corner -> cost(thing, rectangles(thing, corner, size), lacking));
            for (List<Integer> area : rectangles(thing, best, size)) {
                paintRectangle(thing, area, size);
                painted += area.size();
            }
        }
    }

    /** The rectangle at a corner with its images; none if one of them does not fit. */
    private List<List<Integer>> rectangles(Thing thing, int corner, Position size) {
        Symmetry symmetry = thing == Thing.BIGTOY ? board.symmetry().upright() : board.symmetry();
        // Corners are each other's images on a board that is smaller by the rectangle's size.
        int columns = board.columns() - size.column() + 1;
        int rows = board.rows() - size.row() + 1;
        if (Cell.column(corner) >= columns || Cell.row(corner) >= rows) {
            return List.of();
        }
        List<List<Integer>> areas = new ArrayList<>();
        CellSet taken = new CellSet();
        for (int twin : symmetry.twins(corner, columns, rows)) {
            areas.add(board.tiles().area(twin, size));
            for (int cell : areas.get(areas.size() - 1)) {
                if (taken.contains(cell) || !(thing == Thing.MAIL ? takesMail(cell) : board.isPlain(cell))) {
                    return List.of();
                }
                taken.add(cell);
            }
        }
        return areas;
    }

    private int cost(Thing thing, List<List<Integer>> areas, int lacking) {
        List<Integer> cells = new ArrayList<>();
        areas.forEach(cells::addAll);
        int cost = 0;
        for (int cell : cells) {
            List<Integer> own = areas.get(cells.indexOf(cell) / areas.get(0).size());
            IntPredicate taken = next -> thing == Thing.MAIL ? mail.contains(next) : !board.isPlain(next);
            cost += 250
                    * board.neighbours(cell, next -> !own.contains(next) && (cells.contains(next) || taken.test(next)));
            cost += board.fromSide(cell) == 0 ? 90 : 0;
            if (thing == Thing.BIGTOY) {
                cost += 70 * Math.abs(Cell.row(cell) - 1) + (board.run(cell, 0, 1) < 3 ? 300 : 0);
            } else {
                cost += (Cell.row(cell) < 3 ? 120 : 0) + ((lanes & Cell.bit(cell)) == 0 ? 0 : 30);
                cost += isBuried(cell) ? -150 : board.isPlain(cell) ? 0 : 250;
            }
        }
        return cost / cells.size() + 15 * Math.max(0, cells.size() - lacking);
    }

    private void paintRectangle(Thing thing, List<Integer> area, Position size) {
        for (int cell : area) {
            if (thing == Thing.MAIL) {
                mail.add(cell);
                if (!isBuried(cell)) {
                    board.put(cell, overMail().tileWord());
                }
            } else {
                board.put(cell, cell == area.get(0) ? thing.tileWord() : TileWord.PART);
                lanes |= thing == Thing.BIGTOY ? Cell.bit(cell) : 0;
            }
        }
        if (thing == Thing.MAIL) {
            board.put(area.get(0), new TileWord(thing.word() + ":" + size.column() + "x" + size.row()));
        }
    }

    private boolean takesMail(int cell) {
        boolean free = !board.tiles().at(cell).equals(Tile.HOLE) && !mail.contains(cell) && !board.isKept(cell);
        return free && (isBuried(cell) || board.accepts(cell, overMail()));
    }

    private boolean isBuried(int cell) {
        return board.holds(cell, Thing.GRASS) || board.holds(cell, Thing.BOX) || board.holds(cell, Thing.COVER);
    }

    private Thing overMail() {
        return Objects.requireNonNullElse(Thing.firstOf(Thing.OVER_MAIL, things), Thing.GRASS);
    }

    private boolean fits(int cell, Thing thing, Symmetry symmetry) {
        boolean staysForGood = thing == Thing.BLOCK || thing == Thing.MUSICBOX;
        for (int twin : board.twins(cell, symmetry)) {
            // Among many things every column may be a lane, and then a piece has to be swapped round it.
            boolean inTheWay =
                    staysForGood && (lanes & Cell.bit(twin)) != 0 && Integer.bitCount(lanes) < board.columns() - 2;
            if (inTheWay || !board.accepts(twin, thing)) {
                return false;
            }
        }
        return true;
    }

    /** Give or take a whim. */
    private int cheapest(List<Integer> places, IntUnaryOperator costOf) {
        int best = Cell.NONE;
        int least = Integer.MAX_VALUE;
        for (int place : places) {
            int cost = costOf.applyAsInt(place) + rng.below(WHIM);
            if (cost < least) {
                least = cost;
                best = place;
            }
        }
        return best;
    }
}
