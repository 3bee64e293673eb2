package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.KindCensus;
import dev.gemfall.rules.match.kind.ActingAfterMoves;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.SelfCollecting;
import java.util.ArrayList;
import java.util.List;

/** Calls the hooks that concern the whole board, on those of a level's kinds that have them. */
final class KindHooks {
    private final Board board;
    private final KindCensus census;
    private final EngineActions table;
    private final List<Reviewer> reviewers = new ArrayList<>();
    private final List<ActingAfterMoves> actors = new ArrayList<>();
    private int allTriggers;

    /** The hook of a kind, its index, and the bits in {@link KindCensus#changedKinds} that call for it. */
    private record Reviewer(SelfCollecting hook, int index, int triggers) {}

    KindHooks(MatchState state, EngineActions table) {
        board = state.board;
        census = board.census();
        this.table = table;
        for (Kind kind : state.level.kinds()) {
            if (kind instanceof SelfCollecting hook) {
                addReviewer(hook, KindCatalogue.indexOf(kind));
            }
            if (kind instanceof ActingAfterMoves actor) {
                actors.add(actor);
            }
        }
    }

    /** Tells whether anything changed. */
    boolean review() {
        int changed = census.changedKinds() & allTriggers;
        if (changed == 0) {
            return false;
        }
        int before = board.version();
        census.forgetChangedKinds();
        for (int i = 0; i < reviewers.size(); i++) {
            Reviewer reviewer = reviewers.get(i);
            if (((changed | census.changedKinds()) & reviewer.triggers) != 0 && census.count(reviewer.index) > 0) {
                reviewer.hook.review(table);
            }
        }
        return board.version() != before;
    }

    void endMove() {
        for (int i = 0; i < actors.size(); i++) {
            actors.get(i).endOfMove(table);
        }
    }

    private void addReviewer(SelfCollecting hook, int index) {
        List<Kind> kinds = KindCatalogue.kinds();
        int triggers = 1 << index;
        for (int other = 0; other < kinds.size(); other++) {
            triggers |= hook.dependsOn(kinds.get(other)) ? 1 << other : 0;
        }
        reviewers.add(new Reviewer(hook, index, triggers));
        allTriggers |= triggers;
    }
}
