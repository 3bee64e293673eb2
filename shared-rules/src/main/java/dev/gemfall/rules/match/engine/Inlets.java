package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.match.level.Spawn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the pieces that enter the board. */
final class Inlets {
    private final MatchState state;
    private final Board board;
    private final List<Spawn> spawns;
    private final int colours;
    private final CellSet cells = new CellSet();

    Inlets(MatchState state) {
        this.state = state;
        board = state.board;
        spawns = state.level.spawns();
        colours = state.level.gems().count();
    }

    void dropGem(int cell) {
        board.putPiece(cell, state.refillsUnknown ? Thing.UNKNOWN_GEM : Thing.gem(state.rng.below(colours)));
    }

    void dropFromSpawner(int cell) {
        Spawn spawn = spawns.isEmpty() ? null : chooseSpawn();
        if (spawn == null || spawn.kind().layer() != Layer.PIECE) {
            dropGem(cell);
        }
        if (spawn != null) {
            board.put(spawn.kind().layer(), cell, spawn.thing());
        }
    }

    private @Nullable Spawn chooseSpawn() {
        for (int i = 0; i < spawns.size(); i++) {
            if (state.needs(Counters.of(spawns.get(i).kind())) && onBoard(spawns.get(i)) == 0) {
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

    private int onBoard(Spawn spawn) {
        cells.clear();
        return state.sight.addCellsOf(spawn.kind(), cells).size();
    }
}
