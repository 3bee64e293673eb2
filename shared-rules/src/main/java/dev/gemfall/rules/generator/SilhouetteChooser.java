package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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

    /** After these, any other picture and a plain outline take turns. */
    private static final int ATTEMPTS_WITH_A_PICTURE = 40;

    /** On a smaller board a picture leaves too little room to play. */
    private static final int LEAST_AREA = 49;

    private static final int USUAL_SIDE = 9;

    /** For each so many cells that the things need at the least, the board grows by a column and a row. */
    private static final int CELLS_FOR_A_SIDE = 17;

    private final GenerationOrder order;
    private final Rng rng;
    private final List<PictureFit> pictures;
    private final int index;

    SilhouetteChooser(GenerationOrder order, int index, List<Thing> things, Rng rng) {
        this.order = order;
        this.rng = rng;
        this.index = index;
        pictures = ranked(things);
    }

    Silhouette choose(int attempt) {
        boolean late = attempt >= ATTEMPTS_WITH_A_PICTURE;
        int place = late ? rng.below(pictures.size()) : index % pictures.size();
        Silhouette picture = stretched(pictures.get(place).picture());
        int growth = Math.min(2, order.leastCells() / CELLS_FOR_A_SIDE);
        int columns = growth > 0 ? USUAL_SIDE + growth : picture.columns();
        int rows = growth > 0 ? USUAL_SIDE + growth : picture.rows();
        columns = order.columns() > 0 ? order.columns() : columns;
        rows = order.rows() > 0 ? order.rows() : rows;
        if (columns * rows < LEAST_AREA || (late && attempt % 2 == 1)) {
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

    /** Each index has a picture of its own. Those that suit the things come first, from the order's place onwards. */
    private List<PictureFit> ranked(List<Thing> things) {
        List<Silhouette> stock = new ArrayList<>(SilhouetteStock.ALL);
        Collections.rotate(stock, -(order.firstPicture() % stock.size()));
        Symmetry asked = order.symmetry();
        if (asked != null) {
            stock.removeIf(picture -> picture.symmetry().upright() != asked.upright());
        }
        List<PictureFit> fits = new ArrayList<>();
        stock.forEach(picture -> fits.add(new PictureFit(picture, things)));
        boolean linked = things.contains(Thing.TELEPORTS);
        fits.sort(Comparator.comparingInt(fit -> fit.picture().isSplit() && !linked
                ? Integer.MAX_VALUE
                : Math.max(PictureFit.MOST_MISFIT, fit.misfit())));
        return fits;
    }

    /** One row more or less, of those that have no detail of the picture. */
    private Silhouette stretched(Silhouette picture) {
        List<Integer> spare = new ArrayList<>();
        for (int row = 2; row < picture.rows() - 1; row++) {
            String line = picture.lines().get(row);
            boolean plain = line.replace(Silhouette.PLAIN, Silhouette.HOLE).isBlank();
            if (plain
                    && (picture.rows() < USUAL_SIDE
                            || line.equals(picture.lines().get(row - 1)))) {
                spare.add(row);
            }
        }
        if (spare.isEmpty() || picture.isSplit() || picture.symmetry() == Symmetry.TURN || rng.below(3) > 0) {
            return picture;
        }
        return picture.withRow(spare.get(rng.below(spare.size())), picture.rows() < USUAL_SIDE ? 2 : 0);
    }

    private String place() {
        return PLACES.get(rng.below(PLACES.size()));
    }
}
