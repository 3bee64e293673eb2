package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;

/** The steps of a chain. In each, matches clear, then bonuses fire, then new bonuses appear, and then all falls. */
final class Cascade {
    /** With few colours a chain may never end by itself. */
    private static final int LONGEST_CHAIN = 100;

    /** A spawner over the bottom may feed it toys for ever. At this bound they wait there until the next fall. */
    private static final int MOST_FALLS_IN_A_STEP = 100;

    private final MatchState state;
    private final Board board;
    private final KindHooks hooks;
    private final EngineActions table;
    private final MatchFinder finder;
    private final Gravity gravity;
    private final GemDealer dealer;
    private final MatchListenerHolder reporter;

    private final CellSet newBonusCells = new CellSet();
    private final int[] newBonuses;

    Cascade(MatchState state, EngineActions table, MatchFinder finder, GemDealer dealer, MatchListenerHolder reporter) {
        this.state = state;
        this.table = table;
        this.finder = finder;
        this.dealer = dealer;
        this.reporter = reporter;
        board = state.board;
        hooks = new KindHooks(state, table);
        gravity = new Gravity(state, reporter);
        newBonuses = new int[board.grid().span()];
    }

    /** Lets empty cells fill, with nothing collected or cleared. */
    void fillUp() {
        gravity.settle();
    }

    /** Clears whatever the board as it lies has to clear. */
    void run() {
        state.chain = 0;
        fall();
        carryOn();
    }

    /** Resolves a swap that has been made on the board, or a tap, for which both cells are the same. */
    void runMove(int from, int to) {
        strikeFirst(from, to);
        fall();
        carryOn();
    }

    /** The part of {@link #runMove} that comes before anything falls. */
    void strikeFirst(int from, int to) {
        state.chain = 0;
        boolean combines = from != to && board.canFire(from) && board.canFire(to);
        boolean fires = board.canFire(from) || board.canFire(to);
        boolean matches = from == to ? finder.scan() : finder.scanAfterSwap(from, to);
        if (!matches && !fires) {
            return;
        }
        beginStep();
        if (fires && !combines) {
            int bonus = board.canFire(to) ? to : from;
            table.hits.light(bonus, board.colour(bonus == to ? from : to));
        }
        clearMatches(from, to);
        if (combines) {
            table.hits.combine(to, from);
        }
        fireAndMakeBonuses();
    }

    /** Lets the kinds act that do so after a swap or tap. */
    void endMove() {
        hooks.endMove();
    }

    void runBlast(String name, int origin, CellSet area) {
        state.chain = 0;
        beginStep();
        table.hits.blast(name, origin, area);
        endStep();
        carryOn();
    }

    /** Fires every bonus that can, and tells whether there was any. */
    boolean runAllBonuses() {
        CellSet bonuses = table.scratch();
        for (int row = 0; row < board.grid().rows(); row++) {
            bonuses.addRow(row, board.bonusesInRow(row));
        }
        if (bonuses.isEmpty()) {
            return false;
        }
        state.chain = 0;
        beginStep();
        for (int cell = bonuses.first(); cell != Cell.NONE; cell = bonuses.after(cell)) {
            table.hits.light(cell);
        }
        endStep();
        carryOn();
        return true;
    }

    private void carryOn() {
        while (state.chain < LONGEST_CHAIN && finder.scan()) {
            beginStep();
            clearMatches(Cell.NONE, Cell.NONE);
            endStep();
        }
        if (state.chain == LONGEST_CHAIN) {
            dealer.dealPlainGems();
            reporter.listener.laid(Laying.DEAL, board);
        }
    }

    private void beginStep() {
        reporter.listener.stepped(++state.chain);
    }

    private void clearMatches(int from, int to) {
        for (Match match = finder.next(); match != null; match = finder.next()) {
            int birthplace = Cell.NONE;
            if (match.shape != null) {
                birthplace = birthplace(match, from, to);
                newBonusCells.add(birthplace);
                state.bonusesMade++;
                newBonuses[birthplace] = PackedThing.of(KindCatalogue.madeBy(match.shape), 0);
            }
            reporter.listener.matched(match.colour, match.cells, birthplace);
            table.hits.match(match.cells, match.colour);
        }
    }

    private int birthplace(Match match, int from, int to) {
        if (match.cells.contains(to) || match.cells.contains(from)) {
            return match.cells.contains(to) ? to : from;
        }
        if (match.crossing != Cell.NONE) {
            return match.crossing;
        }
        // The last move's fall is no part of the state, and a copy of the game would not know of it.
        boolean afterFall = from == Cell.NONE;
        for (int cell = match.cells.first(); afterFall && cell != Cell.NONE; cell = match.cells.after(cell)) {
            if (gravity.hasFilled(cell)) {
                return cell;
            }
        }
        return match.cells.first();
    }

    private void endStep() {
        fireAndMakeBonuses();
        fall();
    }

    /** New bonuses come last, so that no blast of the step that made them sets them off. */
    private void fireAndMakeBonuses() {
        table.hits.fireAll();
        for (int cell = newBonusCells.first(); cell != Cell.NONE; cell = newBonusCells.after(cell)) {
            table.put(cell, PackedThing.kind(newBonuses[cell]), 0);
        }
        newBonusCells.clear();
    }

    private void fall() {
        gravity.forget();
        hooks.review();
        for (int falls = 1; ; falls++) {
            gravity.settle();
            if (falls == MOST_FALLS_IN_A_STEP || !hooks.review()) {
                return;
            }
        }
    }
}
