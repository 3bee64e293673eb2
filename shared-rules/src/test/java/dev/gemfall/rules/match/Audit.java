package dev.gemfall.rules.match;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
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
            if (run(board, cell, Direction.RIGHT) >= length || run(board, cell, Direction.DOWN) >= length) {
                starts.add(Position.of(cell));
            }
        }
        return starts;
    }

    /** Vacant cells that something should have fallen or dropped into. */
    static List<Position> gapsOn(MatchGame game) {
        Board board = game.position().board();
        List<Position> gaps = new ArrayList<>();
        for (int cell : cells(board)) {
            int above = board.grid().feeder(cell);
            boolean floats = above != Cell.NONE && board.canFall(above);
            if (board.piece(cell) == Thing.NONE
                    && (floats || game.level().rules().refill())) {
                gaps.add(Position.of(cell));
            }
        }
        return gaps;
    }

    /** Each pair of cells whose swap lines something up. */
    static Set<Set<Integer>> matchingSwapsOn(MatchGame game) {
        Board board = game.position().board();
        Set<Set<Integer>> swaps = new HashSet<>();
        for (int cell : cells(board)) {
            for (Direction direction : List.of(Direction.RIGHT, Direction.DOWN)) {
                int other = board.grid().neighbour(cell, direction);
                if (other != Cell.NONE && board.canSwap(cell) && board.canSwap(other)) {
                    board.exchange(cell, other);
                    if (!matchesOn(board, game.level()).isEmpty()) {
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
