package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How the parts of a board repeat. */
public enum Symmetry {
    /** Left mirrors right. */
    MIRROR("mirror"),
    /** Left mirrors right, and top mirrors bottom. */
    BOTH("both"),
    /** The same after half a turn. */
    TURN("turn"),
    NONE("none");

    private final String word;

    Symmetry(String word) {
        this.word = word;
    }

    public String word() {
        return word;
    }

    /** What is left of it for things that must start at the top. */
    Symmetry upright() {
        return this == MIRROR || this == BOTH ? MIRROR : NONE;
    }

    /** The cell and its images, each once and ascending. */
    List<Integer> twins(int cell, int columns, int rows) {
        int across = columns - 1 - Cell.column(cell);
        int down = rows - 1 - Cell.row(cell);
        CellSet twins = new CellSet();
        twins.add(cell);
        if (upright() == MIRROR) {
            twins.add(Cell.at(across, Cell.row(cell)));
        }
        if (this == BOTH) {
            twins.add(Cell.at(Cell.column(cell), down));
        }
        if (this == BOTH || this == TURN) {
            twins.add(Cell.at(across, down));
        }
        List<Integer> sorted = new ArrayList<>(twins.toList());
        Collections.sort(sorted);
        return sorted;
    }
}
