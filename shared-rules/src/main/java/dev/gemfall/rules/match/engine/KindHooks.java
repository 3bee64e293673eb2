package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.kind.ActingAfterMoves;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.SelfCollecting;
import java.util.ArrayList;
import java.util.List;

/** Calls the hooks that concern the whole board, on those of a level's kinds that have them. */
final class KindHooks {
    private final Board board;
    private final EngineActions table;
    private final List<Kind> selfCollecting = new ArrayList<>();
    private final List<ActingAfterMoves> acting = new ArrayList<>();

    KindHooks(MatchState state, EngineActions table) {
        board = state.board;
        this.table = table;
        for (Kind kind : state.level.kinds()) {
            if (kind instanceof SelfCollecting) {
                selfCollecting.add(kind);
            }
            if (kind instanceof ActingAfterMoves actor) {
                acting.add(actor);
            }
        }
    }

    /** Tells whether anything changed. */
    boolean review() {
        int before = board.version();
        for (int i = 0; i < selfCollecting.size(); i++) {
            if (table.countOf(selfCollecting.get(i)) > 0) {
                ((SelfCollecting) selfCollecting.get(i)).review(table);
            }
        }
        return board.version() != before;
    }

    void endMove() {
        for (int i = 0; i < acting.size(); i++) {
            acting.get(i).endOfMove(table);
        }
    }
}
