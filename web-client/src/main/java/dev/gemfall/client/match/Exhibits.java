package dev.gemfall.client.match;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.bonus.Multicolor;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Link;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds on a board what a lesson speaks of. */
public final class Exhibits {
    private Exhibits() {}

    /** None for plain gems, which are everywhere, and for what is not on the board or is hidden there. */
    public static List<Integer> cellsOf(String lesson, Board board) {
        Grid grid = board.grid();
        List<Integer> cells = new ArrayList<>();
        for (Link link : lesson.equals("teleports")
                ? grid.teleports()
                : lesson.equals("separators") ? grid.separators() : List.<Link>of()) {
            cells.addAll(List.of(link.from(), link.to()));
        }
        for (int i = 0; i < grid.cellCount(); i++) {
            int cell = grid.cell(i);
            for (Layer layer : board.isHidden(cell) ? List.of(Layer.COVER) : Layer.ALL) {
                int thing = board.thing(layer, cell);
                if (thing != Thing.NONE && !Thing.isGem(thing) && isAbout(lesson, Thing.kind(thing))) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /** The move that fires a bonus which the lesson is about; null if the board has none that can be fired. */
    public static @Nullable MatchInput firing(String lesson, Board board) {
        for (int cell : lesson.contains("+") ? List.<Integer>of() : cellsOf(lesson, board)) {
            if (board.canFire(cell)) {
                int beside = board.grid().cellAt(Cell.column(cell) + 1, Cell.row(cell));
                boolean swaps = Thing.kind(board.piece(cell)) instanceof Multicolor
                        && beside != Cell.NONE
                        && board.isPlainGem(beside);
                return MatchInput.of(Move.of(cell, swaps ? beside : cell), Input.NO_TICK);
            }
        }
        return null;
    }

    private static boolean isAbout(String lesson, Kind kind) {
        return kind.word().equals(lesson) || (kind instanceof Bonus && lesson.contains("+"));
    }
}
