package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.board.ReadOnlyBoard;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BlastActions;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.tree.Numbers;

/** Carries out what kinds ask for, keeping the counts and the score and telling the listener. */
final class EngineActions extends ReadOnlyBoard implements BoardActions {
    final HitDispatcher hits;

    private final MatchState state;
    private final double points;
    private final MatchListenerHolder reporter;
    private final CellSet scratch = new CellSet();

    /** By counter, the number of the last move that counted anything for it. */
    private final int[] lastCounted = new int[CounterIndex.COUNT];

    private int move;

    private int gemsToScore;

    EngineActions(MatchState state, MatchListenerHolder reporter) {
        super(state.board, state.level.reach());
        this.state = state;
        points = state.level.rules().points();
        this.reporter = reporter;
        hits = new HitDispatcher(state, this, reporter);
    }

    void beginMove() {
        move++;
    }

    /** Scores the gems cleared since the last call. */
    void score() {
        int before = state.score;
        state.score = Numbers.cappedSum(before, points * state.chain * gemsToScore);
        gemsToScore = 0;
        reporter.listener.scored(state.score - before);
    }

    @Override
    public Rng rng() {
        return state.rng;
    }

    @Override
    public int colours() {
        return state.level.gems().count();
    }

    @Override
    public CellSet scratch() {
        scratch.clear();
        return scratch;
    }

    @Override
    public BlastActions blasts() {
        return hits;
    }

    @Override
    public boolean countedThisMove(Kind kind) {
        return lastCounted[CounterIndex.of(kind)] == move;
    }

    @Override
    public void put(int cell, Kind kind, int newState) {
        change(kind.layer(), cell, PackedThing.of(kind, newState));
    }

    @Override
    public void remove(CellLayer layer, int cell) {
        int thing = board.thing(layer, cell);
        change(layer, cell, PackedThing.NONE);
        for (int part = 1; isBig(thing) && part < Cell.SQUARE; part++) {
            change(layer, Cell.inSquare(cell, part), PackedThing.NONE);
        }
        countGone(cell, thing);
    }

    @Override
    public void destroy(int corner) {
        int piece = board.piece(corner);
        remove(CellLayer.PIECE, corner);
        afterDestruction(corner, piece);
        for (int part = 1; isBig(piece) && part < Cell.SQUARE; part++) {
            afterDestruction(Cell.inSquare(corner, part), piece);
        }
    }

    /** As {@link #destroy}, for the commonest case by far: a gem in sight. */
    void destroyGem(int cell, int gem) {
        board.takeGem(cell);
        reporter.listener.changed(cell, CellLayer.PIECE, gem, PackedThing.NONE);
        gemsToScore++;
        count(cell, PackedThing.state(gem));
        tellOfDestruction(cell);
    }

    @Override
    public void turnGemInto(int cell, Kind kind) {
        int gem = board.piece(cell);
        put(cell, kind, 0);
        countGone(cell, gem);
    }

    @Override
    public void count(int cell, Kind kind) {
        count(cell, CounterIndex.of(kind));
    }

    @Override
    public void grant(int cell, int amount) {
        if (state.status != Status.WON && state.limit.extend(amount)) {
            reporter.listener.granted(cell, amount);
        }
    }

    private void change(CellLayer layer, int cell, int thing) {
        int was = board.thing(layer, cell);
        board.put(layer, cell, thing);

        reporter.listener.changed(cell, layer, was, thing);
    }

    private void afterDestruction(int cell, int piece) {
        if (!board.isHidden(cell)) {
            hits.destroyed(cell, piece);
            tellOfDestruction(cell);
        }
    }

    private void tellOfDestruction(int cell) {
        if (board.isFurnished(cell)) {
            tellOfDestruction(CellLayer.LABEL, cell);
            tellOfDestruction(CellLayer.HOLD, cell);
            tellOfDestruction(CellLayer.FLOOR, cell);
        }
    }

    private void tellOfDestruction(CellLayer layer, int cell) {
        Kind kind = kindAt(layer, cell);
        if (kind != null) {
            kind.pieceDestroyed(this, cell);
        }
    }

    private void countGone(int cell, int thing) {
        gemsToScore += PackedThing.isGem(thing) ? 1 : 0;
        count(cell, CounterIndex.ofThing(thing));
    }

    /** The finale of a won game is for score alone. */
    private void count(int cell, int counter) {
        if (counter != CounterIndex.NONE && state.status != Status.WON) {
            state.cleared[counter] += state.cleared[counter] == Integer.MAX_VALUE ? 0 : 1;
            lastCounted[counter] = move;
            reporter.listener.counted(cell, counter);
        }
    }

    private static boolean isBig(int thing) {
        return PackedThing.has(thing, KindTrait.BIG);
    }
}
