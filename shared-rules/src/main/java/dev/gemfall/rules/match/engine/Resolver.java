package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Refusal.Reason;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;
import java.util.Arrays;

/** The order in which things happen, from a move to the board at rest. Everything that plays a board goes through it. */
public final class Resolver {
    /** With few colours a cascade may never end by itself. */
    private static final int LONGEST_CHAIN = 100;

    private final MatchState state;
    private final MatchLevel level;
    private final Board board;
    private final Grid grid;
    private final MatchFinder matches;
    private final MoveFinder moves;
    private final Gravity gravity;
    private final Dealer dealer;
    private final GameTable table;
    private final CellSet cells = new CellSet();
    private final int[] spareMoves = new int[Move.MOST];
    private MatchListener listener = MatchListener.NOBODY;

    public Resolver(MatchState state) {
        this.state = state;
        level = state.level;
        board = state.board;
        grid = level.grid();
        matches = new MatchFinder(level, board);
        moves = new MoveFinder(level, board);
        gravity = new Gravity(state);
        dealer = new Dealer(state, matches, moves);
        table = new GameTable(state);
    }

    public void reportTo(MatchListener newListener) {
        listener = newListener;
        table.reportTo(newListener);
    }

    public void start(int seed) {
        state.rng.reseed(level.seed() == 0 ? seed : level.seed());
        state.score = level.saved().score();
        state.swaps = level.saved().swaps();
        for (Goal count : level.saved().cleared()) {
            state.cleared[count.counter()] = count.amount();
        }
        setUp(level.rules().deal(), Laying.START);
    }

    /** Starts over with a fresh deal, even on a painted board. */
    public void restart() {
        if (level.seed() != 0) {
            state.rng.reseed(level.seed());
        }
        state.score = 0;
        state.swaps = 0;
        Arrays.fill(state.cleared, 0);
        setUp(true, Laying.RESTART);
    }

    public void rewindTo(MatchState earlier) {
        state.setTo(earlier);
        listener.laid(Laying.REWIND, board);
        listener.rested(state.chain, state.status);
    }

    /** Takes up another game's position, but not its future: the gems to come are drawn from this seed. */
    public void imagine(MatchState position, int seed) {
        state.setTo(position);
        state.rng.reseed(seed);
    }

    /** Writes the moves worth making into an array of {@link Move#MOST}, and counts them. All are legal. */
    public int listMoves(int[] found) {
        if (state.status != Status.PLAYING) {
            return 0;
        }
        int count = moves.listMatchingMoves(found);
        return count > 0 || level.rules().onlyMatchingSwaps() ? count : moves.listAllSwaps(found);
    }

    /** Throws {@link Refusal} if the swap is not legal. */
    public void swap(int from, int to) {
        requirePlaying();
        if (!grid.areNeighbours(from, to)) {
            throw new Refusal(
                    Reason.NOT_NEIGHBOURS, Position.of(from) + " and " + Position.of(to) + " are not side by side.");
        }
        requireSwappable(from);
        requireSwappable(to);
        board.exchange(from, to);
        if (level.rules().onlyMatchingSwaps() && !isMatched(from) && !isMatched(to)) {
            board.exchange(from, to);
            throw new Refusal(Reason.NO_MATCH, "That swap lines nothing up.");
        }
        state.swaps = Numbers.cappedSum(state.swaps, 1);
        listener.swapped(from, to);
        cascade();
        comeToRest();
    }

    /** Throws {@link Refusal} if no shuffle gives a board with a move and no match. */
    public void shuffle() {
        requirePlaying();
        if (!shuffleGems()) {
            throw new Refusal(Reason.NO_EFFECT, "No shuffle of these gems leaves a move to make.");
        }
        listener.rested(state.chain, state.status);
    }

    /** Throws {@link Refusal} if the game is over. */
    public void requirePlaying() {
        if (state.status != Status.PLAYING) {
            throw new Refusal(Reason.GAME_OVER, "The game is over: it is " + state.status.word() + ".");
        }
    }

    private void setUp(boolean dealAll, Laying why) {
        state.status = Status.PLAYING;
        level.layout().paint(board);
        if (dealAll) {
            // Falling first, so that gems entering the empty cells are part of the deal and make no match.
            gravity.settle(MatchListener.NOBODY);
        }
        selectGems();
        for (int cell = cells.first(); cell != Cell.NONE; cell = cells.after(cell)) {
            if (!dealAll && !level.layout().isRandomGem(cell)) {
                cells.remove(cell);
            }
        }
        dealer.deal(cells);
        listener.laid(why, board);
        gravity.settle(listener);
        cascade();
        comeToRest();
    }

    private void cascade() {
        state.chain = 0;
        while (state.chain < LONGEST_CHAIN && matches.scan()) {
            listener.stepped(++state.chain);
            while (matches.next(cells)) {
                table.clear(cells);
            }
            gravity.settle(listener);
        }
        if (state.chain == LONGEST_CHAIN) {
            selectGems();
            dealer.deal(cells);
            listener.laid(Laying.DEAL, board);
        }
    }

    private void comeToRest() {
        if (state.goalsMet()) {
            state.status = Status.WON;
        } else if (state.movesLeft() == 0 || !canGoOn()) {
            state.status = level.goals().any() ? Status.LOST : Status.ENDED;
        }
        listener.rested(state.chain, state.status);
    }

    private boolean canGoOn() {
        return moves.anyMatchingMove()
                || (level.rules().shuffleWhenStuck() && shuffleGems())
                || (!level.rules().onlyMatchingSwaps() && moves.listAllSwaps(spareMoves) > 0);
    }

    private boolean shuffleGems() {
        selectGems();
        boolean shuffled = dealer.shuffle(cells);
        if (shuffled) {
            listener.laid(Laying.SHUFFLE, board);
        }
        return shuffled;
    }

    private void selectGems() {
        cells.clear();
        for (int i = 0; i < grid.cellCount(); i++) {
            if (Thing.isGem(board.piece(grid.cell(i)))) {
                cells.add(grid.cell(i));
            }
        }
    }

    private boolean isMatched(int cell) {
        return matches.wouldMatch(cell, board.colour(cell));
    }

    private void requireSwappable(int cell) {
        if (!board.canSwap(cell)) {
            throw new Refusal(Reason.NOT_SWAPPABLE, "Nothing at " + Position.of(cell) + " can be swapped.");
        }
    }
}
