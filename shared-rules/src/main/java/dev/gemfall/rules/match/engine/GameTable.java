package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.BoardSight;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Blasts;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.tree.Numbers;
import java.util.Arrays;

/** Carries out what kinds ask for, keeping the counts and the score and telling the listener. */
final class GameTable extends BoardSight implements Table {
    final Strikes strikes;

    private final MatchState state;
    private final Reporter reporter;
    private final CellSet scratch = new CellSet();

    private final boolean[] countedThisMove = new boolean[Counters.COUNT];

    private int gemsToScore;

    GameTable(MatchState state, Reporter reporter) {
        super(state.board, state.level.reach());
        this.state = state;
        this.reporter = reporter;
        strikes = new Strikes(state, this, reporter);
    }

    void beginMove() {
        Arrays.fill(countedThisMove, false);
    }

    /** Scores the gems cleared since the last call. */
    void score() {
        int before = state.score;
        state.score = Numbers.cappedSum(before, (double) state.level.rules().points() * state.chain * gemsToScore);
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
    public Blasts blasts() {
        return strikes;
    }

    @Override
    public boolean countedThisMove(Kind kind) {
        return countedThisMove[Counters.of(kind)];
    }

    @Override
    public void put(int cell, Kind kind, int newState) {
        change(kind.layer(), cell, Thing.of(kind, newState));
    }

    @Override
    public void remove(Layer layer, int cell) {
        int thing = board.thing(layer, cell);
        for (int part = 0; part < parts(thing); part++) {
            change(layer, Cell.inSquare(cell, part), Thing.NONE);
        }
        countGone(cell, thing);
    }

    @Override
    public void destroy(int corner) {
        int piece = board.piece(corner);
        remove(Layer.PIECE, corner);
        for (int part = 0; part < parts(piece); part++) {
            int cell = Cell.inSquare(corner, part);
            if (!board.isHidden(cell)) {
                strikes.destroyed(cell, piece);
                tellOfDestruction(Layer.LABEL, cell);
                tellOfDestruction(Layer.HOLD, cell);
                tellOfDestruction(Layer.FLOOR, cell);
            }
        }
    }

    @Override
    public void turnGemInto(int cell, Kind kind) {
        int gem = board.piece(cell);
        put(cell, kind, 0);
        countGone(cell, gem);
    }

    @Override
    public void count(int cell, Kind kind) {
        count(cell, Counters.of(kind));
    }

    @Override
    public void grant(int cell, int amount) {
        if (state.status != Status.WON && state.limit.extend(amount)) {
            reporter.listener.granted(cell, amount);
        }
    }

    private void change(Layer layer, int cell, int thing) {
        int was = board.thing(layer, cell);
        board.put(layer, cell, thing);

        reporter.listener.changed(cell, layer, was, thing);
    }

    private void tellOfDestruction(Layer layer, int cell) {
        Kind kind = kindAt(layer, cell);
        if (kind != null) {
            kind.pieceDestroyed(this, cell);
        }
    }

    private void countGone(int cell, int thing) {
        if (Thing.isGem(thing)) {
            gemsToScore++;
            count(cell, Thing.colour(thing));
        } else {
            count(cell, Thing.kind(thing));
        }
    }

    /** The finale of a won game is for score alone. */
    private void count(int cell, int counter) {
        if (counter != Counters.NONE && state.status != Status.WON) {
            state.cleared[counter] += state.cleared[counter] == Integer.MAX_VALUE ? 0 : 1;
            countedThisMove[counter] = true;
            reporter.listener.counted(cell, counter);
        }
    }

    private static int parts(int thing) {
        return !Thing.isGem(thing) && Thing.has(thing, Trait.BIG) ? Cell.SQUARE : 1;
    }
}
