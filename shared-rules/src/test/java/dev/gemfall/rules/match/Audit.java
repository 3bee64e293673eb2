package dev.gemfall.rules.match;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks a board the slow and obvious way, sharing no code with the engine's searches. */
final class Audit {
    private Audit() {}

    static List<Position> matchesOn(MatchGame game) {
        return matchesOn(game.position().board(), game.level());
    }

    static List<Position> matchesOn(Board board, MatchLevel level) {
        List<Position> starts = new ArrayList<>();
        for (int cell : cells(board)) {
            int length = level.rules().matchLength();
            int across = run(board, cell, Direction.RIGHT);
            int down = run(board, cell, Direction.DOWN);
            boolean square = across > 1
                    && down > 1
                    && run(board, cell + 1, Direction.DOWN) > 1
                    && run(board, cell + Cell.SIDE, Direction.RIGHT) > 1;
            if (across >= length || down >= length || (square && level.rules().bonuses())) {
                starts.add(Position.of(cell));
            }
        }
        return starts;
    }

    /** Empty cells that something should have fallen, slid or dropped into. */
    static List<Position> gapsOn(MatchGame game) {
        Board board = game.position().board();
        return Arrays.stream(cells(board))
                .filter(cell -> board.isOpen(cell)
                        && canBeFilled(board, cell, game.level().rules()))
                .mapToObj(Position::of)
                .toList();
    }

    private static boolean canBeFilled(Board board, int cell, MatchLevel.Rules rules) {
        Grid grid = board.grid();
        if (rules.slides()
                && IntStream.of(-1, 1)
                        .map(side -> grid.slideSource(cell, side))
                        .anyMatch(source -> source != Cell.NONE && board.canFall(source))) {
            return true;
        }
        int top = cell;
        while (!(rules.refill() && board.spawns(top)) && grid.feeder(top) >= 0 && board.letsPass(grid.feeder(top))) {
            top = grid.feeder(top);
        }
        int above = grid.feeder(top);
        if ((rules.refill() && (board.spawns(top) || above == Grid.TOP)) || (above >= 0 && board.canFall(above))) {
            return true;
        }
        if (above >= 0
                && PackedThing.has(board.piece(above), KindTrait.BIG)
                && PackedThing.has(board.piece(above), KindTrait.FALLS)) {
            int corner = board.corner(above);
            return IntStream.range(0, 4).noneMatch(part -> board.isHidden(Cell.inSquare(corner, part)))
                    && grid.letsSquareDrop(corner)
                    && board.isOpen(corner + 2 * Cell.SIDE)
                    && board.isOpen(corner + 2 * Cell.SIDE + 1);
        }
        return rules.refill() && !rules.slides() && !grid.isExit(top) && (above < 0 || !board.isOpen(above));
    }

    /** The cells of each tap, and of each swap that fires or lines something up. */
    static Set<Set<Integer>> matchingSwapsOn(MatchGame game) {
        Board board = game.position().board();
        Set<Set<Integer>> swaps = new HashSet<>();
        for (int cell : cells(board)) {
            if (board.canFire(cell)) {
                swaps.add(Set.of(cell));
            }
            for (Direction direction : List.of(Direction.RIGHT, Direction.DOWN)) {
                int other = board.grid().neighbour(cell, direction);
                if (other != Cell.NONE && board.canSwap(cell) && board.canSwap(other)) {
                    board.exchange(cell, other);
                    if (board.canFire(cell)
                            || board.canFire(other)
                            || !matchesOn(board, game.level()).isEmpty()) {
                        swaps.add(Set.of(cell, other));
                    }
                    board.exchange(cell, other);
                }
            }
        }
        return swaps;
    }

    static int[] cells(Board board) {
        return IntStream.range(0, board.grid().cellCount())
                .map(board.grid()::cell)
                .toArray();
    }

    private static int run(Board board, int start, Direction direction) {
        int length = 0;
        int colour = board.colour(start);
        for (int cell = start;
                colour != Gem.NO_COLOUR && cell != Cell.NONE && board.colour(cell) == colour;
                cell = board.grid().neighbour(cell, direction)) {
            length++;
        }
        return length;
    }
}
