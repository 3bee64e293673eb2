package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.MatchShape;

/** Ends a won game: spare moves or time become rockets, and they fire with all other bonuses, for score alone. */
final class WinFinale {
    private static final int TICKS_PER_ROCKET = 5 * Input.TICKS_PER_SECOND;

    /** Spare moves beyond these, and bonuses still there after so many volleys, earn nothing. */
    private static final int MOST_ROCKETS = 100;

    private static final int MOST_VOLLEYS = 10;

    private final MatchState state;
    private final EngineActions table;
    private final Cascade cascade;
    private final MatchListenerHolder reporter;

    WinFinale(MatchState state, EngineActions table, Cascade cascade, MatchListenerHolder reporter) {
        this.state = state;
        this.table = table;
        this.cascade = cascade;
        this.reporter = reporter;
    }

    void play() {
        MoveOrTimeLimit limit = state.limit;
        int spare = limit.isTimed() ? (limit.deadline() - limit.tick()) / TICKS_PER_ROCKET : limit.movesLeft();
        int rockets = Math.max(0, Math.min(MOST_ROCKETS, spare));
        int chain = state.chain;
        limit.useUp();
        reporter.listener.finale(rockets);
        for (int volley = 0; volley < MOST_VOLLEYS; volley++) {
            rockets -= placeRockets(rockets);
            if (!cascade.runAllBonuses()) {
                break;
            }
        }
        state.chain = chain;
    }

    /** Gives how many it had plain gems for. */
    private int placeRockets(int wanted) {
        CellSet gems = state.board.addPlainGems(table.scratch());
        int placed = 0;
        for (; placed < wanted && !gems.isEmpty(); placed++) {
            int cell = gems.pick(state.rng);
            gems.remove(cell);
            table.put(
                    cell,
                    KindCatalogue.madeBy(
                            state.rng.below(2) == 0 ? MatchShape.FOUR_IN_A_ROW : MatchShape.FOUR_IN_A_COLUMN),
                    0);
        }
        return placed;
    }
}
