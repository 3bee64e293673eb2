package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Chooses and varies the outline of a board. */
final class SilhouetteChooser {
    /** For outlines that show nothing. */
    private static final List<String> PLACES = List.of(
            "Courtyard",
            "Terrace",
            "Clearing",
            "Plaza",
            "Meadow",
            "Mosaic",
            "Medallion",
            "Quilt",
            "Lagoon",
            "Arbour",
            "Brooch",
            "Carpet",
            "Grotto",
            "Paddock",
            "Pavilion",
            "Rosette",
            "Island",
            "Hollow",
            "Market",
            "Emblem");

    private static final int ATTEMPTS_WITH_A_PICTURE = 15;
    private static final int ATTEMPTS_WITH_PICTURES = 45;

    /** On a smaller board a picture leaves too little room to play. */
    private static final int LEAST_AREA = 49;

    private static final int USUAL_SIDE = 9;

    /** A picture with fewer is not made smaller. */
    private static final int USUAL_CELLS = 62;

    /** For each so many cells that the things need at the least, the board grows by a column and a row. */
    private static final int CELLS_FOR_A_SIDE = 17;

    private final GenerationOrder order;
    private final Rng rng;

    SilhouetteChooser(GenerationOrder order, Rng rng) {
        this.order = order;
        this.rng = rng;
    }

    Silhouette choose(int index, int attempt) {
        Silhouette picture = stretched(picture(index, attempt / ATTEMPTS_WITH_A_PICTURE));
        int growth = Math.min(2, order.leastCells() / CELLS_FOR_A_SIDE);
        int columns = growth > 0 ? USUAL_SIDE + growth : picture.columns();
        int rows = growth > 0 ? USUAL_SIDE + growth : picture.rows();
        if (columns < USUAL_SIDE - 1 || (columns == USUAL_SIDE && isPlump(picture) && rng.below(8) == 0)) {
            columns = USUAL_SIDE - 1;
        }
        columns = order.columns() > 0 ? order.columns() : columns;
        rows = order.rows() > 0 ? order.rows() : rows;
        if (columns * rows < LEAST_AREA || attempt >= ATTEMPTS_WITH_PICTURES) {
            return rounded(columns, rows);
        }
        Silhouette sized = (rng.below(2) == 0 ? picture : picture.flipped()).resized(columns, rows);
        Symmetry asked = order.symmetry();
        return asked == Symmetry.BOTH || asked == Symmetry.TURN
                ? sized.folded(place(), asked, rng.below(2) == 0)
                : sized;
    }

    /** A rectangle with its corners cut, and perhaps a notch at the top and the bottom. */
    Silhouette rounded(int columns, int rows) {
        int deepest = Math.min(columns, rows) / 4;
        int[] cuts = {1 + rng.below(Math.max(1, deepest)), rng.below(deepest + 1)};
        int[] notches = {deepest > 1 ? rng.below(3) : 0, deepest > 1 ? rng.below(3) : 0};
        Symmetry symmetry = Objects.requireNonNullElse(order.symmetry(), Symmetry.MIRROR);
        Silhouette shape = Silhouette.drawn(place(), columns, rows, cell -> {
            int half = 2 * Cell.row(cell) < rows ? 0 : 1;
            int fromEnd = Math.min(Cell.row(cell), rows - 1 - Cell.row(cell));
            int fromSide = Math.min(Cell.column(cell), columns - 1 - Cell.column(cell));
            boolean crossed = symmetry.upright() == Symmetry.NONE && 2 * Cell.column(cell) >= columns;
            boolean notched = fromEnd == 0 && (columns - 1) / 2 - fromSide < notches[half];
            return notched || fromEnd + fromSide < cuts[crossed ? 1 - half : half] ? Silhouette.HOLE : Silhouette.PLAIN;
        });
        return shape.folded(shape.name(), symmetry, true);
    }

    /** Each index has a picture of its own, and a second from the far side of the stock. Any may follow those. */
    private Silhouette picture(int index, int round) {
        List<Silhouette> stock = new ArrayList<>(SilhouetteStock.ALL);
        Symmetry asked = order.symmetry();
        if (asked != null) {
            stock.removeIf(picture -> picture.symmetry().upright() != asked.upright());
        }
        int size = stock.size();
        int own = order.firstPicture() + index;
        return stock.get(round > 1 ? rng.below(size) : (own + round * (size / 2 + 1)) % size);
    }

    /** A row less in one place and a row more in another give a picture other proportions. */
    private Silhouette stretched(Silhouette picture) {
        if (picture.symmetry() == Symmetry.TURN) {
            return picture;
        }
        boolean shortened = picture.rows() == USUAL_SIDE && rng.below(3) > 0;
        Silhouette shape = shortened ? picture.withRow(middleRow(picture), 0) : picture;
        boolean lengthened = shape.rows() < USUAL_SIDE && ((shortened && !isPlump(picture)) || rng.below(3) == 0);
        return lengthened ? shape.withRow(middleRow(shape), 2) : shape;
    }

    private int middleRow(Silhouette picture) {
        return 2 + rng.below(picture.rows() - 4);
    }

    private static boolean isPlump(Silhouette picture) {
        return String.join("", picture.lines())
                        .replace(String.valueOf(Silhouette.HOLE), "")
                        .length()
                >= USUAL_CELLS;
    }

    private String place() {
        return PLACES.get(rng.below(PLACES.size()));
    }
}
