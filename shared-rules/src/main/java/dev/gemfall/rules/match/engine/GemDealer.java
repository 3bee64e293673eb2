package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import java.util.Arrays;

/** Lays gems out so that nothing matches and there is a move to make. */
final class GemDealer {
    private static final int ATTEMPTS = 60;

    /** Chance alone rarely leaves a move on a small board or with long lines, so later attempts plant one. */
    private static final int ATTEMPTS_BY_CHANCE = 4;

    private static final int PLANTING_TRIES = 200;
    private static final int STEPS_PER_CELL = 40;
    private static final int FAILED_FILLS = 8;

    /** A bag with this many of each colour never runs out. */
    private static final int ENDLESS = Rng.LARGEST_BOUND / (Gem.MOST_COLOURS + 1);

    private final Board board;
    private final Grid grid;
    private final Rng rng;
    private final MatchFinder matches;
    private final MoveFinder moves;
    private final int length;

    private final int[] bag;
    private final int[] before;
    private final CellSet plainGems = new CellSet();
    private final CellSet loose = new CellSet();
    private final CellSet vacant = new CellSet();
    private final CellSet planted = new CellSet();

    GemDealer(MatchState state, MatchFinder matches, MoveFinder moves) {
        board = state.board;
        grid = board.grid();
        rng = state.rng;
        this.matches = matches;
        this.moves = moves;
        length = state.level.rules().matchLength();
        bag = new int[state.level.gems().count()];
        before = new int[grid.span()];
    }

    /** Gives these gems new colours. Where the rest of the board forces a match or allows no move, that stands. */
    void deal(CellSet gems) {
        Arrays.fill(bag, ENDLESS);
        Arrays.fill(before, PackedThing.NONE);
        if (!layOut(gems)) {
            for (int cell = vacant.first(); cell != Cell.NONE; cell = vacant.after(cell)) {
                board.putPiece(cell, PackedThing.gem(rng.below(bag.length)));
            }
        }
    }

    void dealPlainGems() {
        plainGems.clear();
        deal(board.addPlainGems(plainGems));
    }

    /** If it finds no good arrangement but the present one, it changes nothing, not even the randomness. */
    boolean shufflePlainGems() {
        plainGems.clear();
        CellSet gems = board.addPlainGems(plainGems);
        int randomness = rng.state();
        Arrays.fill(bag, 0);
        for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
            before[cell] = board.piece(cell);
        }
        if (layOut(gems)) {
            return true;
        }
        for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
            board.putPiece(cell, before[cell]);
        }
        rng.restore(randomness);
        return false;
    }

    private boolean layOut(CellSet gems) {
        vacant.clear();
        int failedFills = 0;
        for (int attempt = 0; attempt < ATTEMPTS && failedFills < FAILED_FILLS && !gems.isEmpty(); attempt++) {
            loose.setTo(gems);
            for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
                takeBack(cell);
            }
            if (attempt >= ATTEMPTS_BY_CHANCE) {
                plantMove();
            }
            if (!fill()) {
                failedFills++;
            } else if (moves.anyMove() && differsFromBefore(gems)) {
                return true;
            }
        }
        return false;
    }

    private boolean differsFromBefore(CellSet gems) {
        for (int cell = gems.first(); cell != Cell.NONE; cell = gems.after(cell)) {
            if (board.piece(cell) != before[cell]) {
                return true;
            }
        }
        return false;
    }

    /** At a cell that no colour in the bag suits, it takes back a neighbour and goes on: a local search. */
    private boolean fill() {
        for (int steps = STEPS_PER_CELL * loose.size(); steps > 0 && !vacant.isEmpty(); steps--) {
            int cell = vacant.first();
            int colour = drawFor(cell);
            if (colour != Gem.NO_COLOUR) {
                place(cell, colour);
                continue;
            }
            takeBack(grid.neighbour(cell, randomDirection()));
            if (lacksAColour()) {
                takeBack(loose.pick(rng));
            }
            colour = drawFor(cell);
            if (colour != Gem.NO_COLOUR) {
                place(cell, colour);
            }
        }
        return vacant.isEmpty();
    }

    /** A colour that makes no match there, as likely as it is common in the bag. */
    private int drawFor(int cell) {
        int suitable = 0;
        int total = 0;
        int nearby = coloursNextTo(cell);
        for (int colour = 0; colour < bag.length; colour++) {
            if (bag[colour] > 0 && ((nearby & (1 << colour)) == 0 || !matches.wouldMatch(cell, colour))) {
                suitable |= 1 << colour;
                total += bag[colour];
            }
        }
        int draw = total == 0 ? 0 : rng.below(total);
        for (; suitable != 0; suitable &= suitable - 1) {
            int colour = Integer.numberOfTrailingZeros(suitable);
            draw -= bag[colour];
            if (draw < 0) {
                return colour;
            }
        }
        return Gem.NO_COLOUR;
    }

    /** A bit for each. No other colour can match there. */
    private int coloursNextTo(int cell) {
        return colourBit(cell - 1) | colourBit(cell + 1) | colourBit(cell - Cell.SIDE) | colourBit(cell + Cell.SIDE);
    }

    private int colourBit(int cell) {
        boolean isGem = cell >= 0 && cell < grid.span() && PackedThing.isGem(board.piece(cell));
        return isGem ? 1 << PackedThing.colour(board.piece(cell)) : 0;
    }

    private boolean lacksAColour() {
        for (int count : bag) {
            if (count == 0) {
                return true;
            }
        }
        return false;
    }

    private void plantMove() {
        for (int tries = 0; tries < PLANTING_TRIES; tries++) {
            int colour = rng.below(bag.length);
            if (bag[colour] >= length && choosePlot()) {
                for (int cell = planted.first(); cell != Cell.NONE; cell = planted.after(cell)) {
                    if (!matches.wouldMatch(cell, colour)) {
                        place(cell, colour);
                        loose.remove(cell);
                    }
                }
                return;
            }
        }
    }

    /** Chooses a line with one gap, and a cell beside the gap for the gem that will fill it. */
    private boolean choosePlot() {
        planted.clear();
        Direction along = randomDirection();
        int gap = rng.below(length);
        int cell = loose.pick(rng);
        for (int i = 0; i < length && loose.contains(cell); i++) {
            int plot = i == gap ? grid.neighbour(cell, randomDirection()) : cell;
            if (loose.contains(plot)) {
                planted.add(plot);
            }
            cell = grid.neighbour(cell, along);
        }
        return planted.size() == length;
    }

    private void place(int cell, int colour) {
        bag[colour]--;
        vacant.remove(cell);
        board.putPiece(cell, PackedThing.gem(colour));
    }

    private void takeBack(int cell) {
        if (loose.contains(cell) && !vacant.contains(cell)) {
            bag[PackedThing.colour(board.piece(cell))]++;
            vacant.add(cell);
            board.putPiece(cell, PackedThing.NONE);
        }
    }

    private Direction randomDirection() {
        return Direction.ALL.get(rng.below(Direction.ALL.size()));
    }
}
