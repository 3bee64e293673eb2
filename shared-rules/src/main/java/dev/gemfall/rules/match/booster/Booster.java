package dev.gemfall.rules.match.booster;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** None costs a move or makes thriving grow. One that would do nothing is refused, and so not spent. */
public enum Booster {
    /** Blasts a cell. */
    HAMMER("hammer"),
    /** Blasts a row. */
    VACUUM("vacuum"),
    /** Blasts a column. */
    ROLLER("roller"),
    /** Shuffles the plain gems. */
    DICE("dice"),
    /** Reopens a game that was lost on moves or time. */
    EXTRA(Input.EXTRA);

    public static final int EXTRA_MOVES = 5;
    public static final int EXTRA_SECONDS = 30;

    private final String word;

    Booster(String word) {
        this.word = word;
    }

    public static List<String> words() {
        List<String> words = new ArrayList<>();
        for (Booster booster : values()) {
            words.add(booster.word);
        }
        return words;
    }

    public String word() {
        return word;
    }

    /** Whether it blasts, around a cell that the player chooses. */
    public boolean isAimed() {
        return this == HAMMER || this == VACUUM || this == ROLLER;
    }

    /** Adds the cells that an aimed booster blasts to a set. */
    public CellSet addArea(Grid grid, int cell, CellSet area) {
        return grid.addAround(cell, this == VACUUM ? Cell.SIDE : 0, this == ROLLER ? Cell.SIDE : 0, area);
    }
}
