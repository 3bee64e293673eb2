package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.SpawnRule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the pieces that enter the board. */
final class NewPieceChooser {
    private final MatchState state;
    private final Board board;
    private final List<SpawnRule> spawns;
    private final int colours;

    NewPieceChooser(MatchState state) {
        this.state = state;
        board = state.board;
        spawns = state.level.spawns();
        colours = state.level.gems().count();
    }

    void dropGem(int cell) {
        board.addGem(cell, state.refillsUnknown ? PackedThing.UNKNOWN_GEM : PackedThing.gem(state.rng.below(colours)));
    }

    /** From left to right. */
    void dropGems(int columns, int row) {
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            dropGem(Cell.leftmost(rest, row));
        }
    }

    void dropFromSpawner(int cell) {
        SpawnRule spawn = spawns.isEmpty() ? null : chooseSpawn();
        if (spawn == null || spawn.kind().layer() != CellLayer.PIECE) {
            dropGem(cell);
        }
        if (spawn != null) {
            board.put(spawn.kind().layer(), cell, spawn.thing());
        }
    }

    private @Nullable SpawnRule chooseSpawn() {
        for (int i = 0; i < spawns.size(); i++) {
            if (state.needs(CounterIndex.of(spawns.get(i).kind())) && onBoard(spawns.get(i)) == 0) {
                return spawns.get(i);
            }
        }
        int roll = state.rng.below(100);
        for (int i = 0; i < spawns.size(); i++) {
            roll -= spawns.get(i).percent();
            if (roll < 0) {
                return onBoard(spawns.get(i)) < spawns.get(i).most() ? spawns.get(i) : null;
            }
        }
        return null;
    }

    private int onBoard(SpawnRule spawn) {
        return state.queries.countOf(spawn.kind());
    }
}
