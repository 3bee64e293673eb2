package dev.gemfall.rules.generator;

import java.util.ArrayList;
import java.util.List;

/** Which parts of a picture each of a level's things takes, and how well they suit each other. */
final class PictureFit {
    /** A picture with a higher misfit is taken only when there is no other. */
    static final int MOST_MISFIT = 75;

    // Beside these, a picture whose parts all stay empty costs 100.
    private static final int COST_OF_A_STAND_IN = 14;
    private static final int COST_OF_A_FURTHER_PART = 8;
    private static final int COST_OF_A_FREE_PLACE = 40;
    private static final int COST_OF_A_PATTERN = 100;

    /** Marks that say where a thing could go, and that the picture can do without. */
    private static final String PLACES = "@+";

    private final Silhouette picture;
    private final List<Thing> things;

    /** For each thing, the marks of its parts with the main one first. */
    private final List<String> parts = new ArrayList<>();

    private int misfit;

    PictureFit(Silhouette picture, List<Thing> things) {
        this.picture = picture;
        this.things = things;
        things.forEach(thing -> parts.add(""));
        handOut(true);
        handOut(false);
        for (Thing thing : things) {
            if (partsOf(thing).isEmpty() && !thing.marks().isEmpty()) {
                misfit += thing.goesAnywhere() ? COST_OF_A_FREE_PLACE : COST_OF_A_PATTERN;
            }
        }
        int drawn = cellsOf(picture.marks());
        misfit += 100 * (drawn - cellsOf(String.join("", parts))) / Math.max(1, drawn);
    }

    Silhouette picture() {
        return picture;
    }

    List<Thing> things() {
        return things;
    }

    /** Their marks, with the main part first. Empty if the picture has no part for the thing. */
    String partsOf(Thing thing) {
        return parts.get(things.indexOf(thing));
    }

    /** 0 if the picture was drawn for just these things. */
    int misfit() {
        return misfit;
    }

    /** A part goes to the thing that likes it best, if it is about as large as that thing usually is. */
    private void handOut(boolean main) {
        for (int rank = 0; rank < Thing.MOST_MARKS; rank++) {
            for (int i = 0; i < things.size(); i++) {
                Thing thing = things.get(i);
                if (rank >= thing.marks().length() || parts.get(i).isEmpty() != main) {
                    continue;
                }
                char mark = thing.marks().charAt(rank);
                int size = picture.count(mark);
                int usual = thing.usualCells();
                boolean sized = main
                        ? rank == 0 || (3 * size >= usual && size <= 2 * usual)
                        : !thing.goesAnywhere() && 2 * (cellsOf(parts.get(i)) + size) <= 3 * usual;
                if (size > 0 && sized && String.join("", parts).indexOf(mark) < 0) {
                    parts.set(i, parts.get(i) + mark);
                    misfit += main ? COST_OF_A_STAND_IN * rank : COST_OF_A_FURTHER_PART;
                }
            }
        }
    }

    private int cellsOf(String marks) {
        int cells = 0;
        for (int i = 0; i < marks.length(); i++) {
            char mark = marks.charAt(i);
            cells += PLACES.indexOf(mark) < 0 ? picture.count(mark) : 0;
        }
        return cells;
    }
}
