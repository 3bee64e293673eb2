package dev.gemfall.rules.match;

import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.level.BoardPrinter;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a match game's state as the API shows it. */
final class MatchStateWriter {
    private MatchStateWriter() {}

    static Map<String, Object> write(MatchGame game) {
        MatchState state = game.position();
        MoveOrTimeLimit limit = state.limit();
        return TreeBuilder.of(
                        "tiles", BoardPrinter.print(state.board(), game.level().gems()))
                .and("score", state.score())
                .and("swaps", limit.swaps())
                .and("movesLeft", limit.movesLeft())
                .and("clock", limit.isTimed() ? clock(limit) : null)
                .and("chain", state.chain())
                .and("cleared", cleared(state, game.level().gems()))
                .and("goals", goals(state, game.level().goals()))
                .and("stars", game.stars())
                .and("status", state.status().word())
                .and("hash", game.hash())
                .build();
    }

    private static Map<String, Object> clock(MoveOrTimeLimit limit) {
        return TreeBuilder.of("tick", limit.tick())
                .and("readyAt", limit.readyAt())
                .and("deadline", limit.deadline())
                .build();
    }

    private static Map<String, Integer> cleared(MatchState state, GemKinds gems) {
        Map<String, Integer> cleared = new LinkedHashMap<>();
        for (int counter = 0; counter < CounterIndex.COUNT; counter++) {
            if (state.cleared(counter) > 0) {
                cleared.put(CounterIndex.word(counter, gems), state.cleared(counter));
            }
        }
        return cleared;
    }

    private static List<Object> goals(MatchState state, Goals goals) {
        List<Object> left = new ArrayList<>();
        if (goals.targetScore() > 0) {
            left.add(TreeBuilder.of("what", "score")
                    .and("left", Math.max(0, goals.targetScore() - state.score()))
                    .build());
        }
        for (Goal goal : goals.collect()) {
            left.add(TreeBuilder.of("what", goal.word())
                    .and("left", state.left(goal))
                    .build());
        }
        return left;
    }
}
