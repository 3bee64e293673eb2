package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.ActingAfterMoves;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.SelfCollecting;
import java.util.ArrayList;
import java.util.List;

/** Calls the hooks that concern the whole board, on those of a level's kinds that have them. */
final class KindHooks {
    private final Board board;
    private final EngineActions table;
    private final List<Reviewer> selfCollecting = new ArrayList<>();
    private final List<ActingAfterMoves> acting = new ArrayList<>();
    private int allTriggers;

    /** The hook of a kind, its index, and the bits in {@link Board#changedKinds} that call for it. */
    private record Reviewer(SelfCollecting hook, int index, int triggers) {}

    KindHooks(MatchState state, EngineActions table) {
        board = state.board;
        this.table = table;
        for (Kind kind : state.level.kinds()) {
            if (kind instanceof SelfCollecting hook) {
                int index = KindCatalogue.indexOf(kind);
                int triggers = 1 << index;
                for (Kind other : KindCatalogue.kinds()) {
                    triggers |= hook.dependsOn(other) ? 1 << KindCatalogue.indexOf(other) : 0;
                }
                selfCollecting.add(new Reviewer(hook, index, triggers));
                allTriggers |= triggers;
            }
            if (kind instanceof ActingAfterMoves actor) {
                acting.add(actor);
            }
        }
    }

    /** Tells whether anything changed. */
    boolean review() {
        int before = board.version();
        int changed = board.changedKinds() & allTriggers;
        if (changed == 0) {
            return false;
        }
        board.forgetChangedKinds();
        for (int i = 0; i < selfCollecting.size(); i++) {
            Reviewer reviewer = selfCollecting.get(i);
            if (((changed | board.changedKinds()) & reviewer.triggers) != 0 && board.count(reviewer.index) > 0) {
                reviewer.hook.review(table);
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
