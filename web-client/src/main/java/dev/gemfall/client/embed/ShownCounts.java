package dev.gemfall.client.embed;

import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A game's counts as the player has seen them. The rules are ahead: they finish a move before it starts to show. */
final class ShownCounts {
    private final MatchGame game;
    private final int[] cleared = new int[CounterIndex.COUNT];
    private int swaps;
    private int allowedMoves;
    private int score;
    private int chain;
    private Status status = Status.PLAYING;

    /** As it was before the game's opening. */
    ShownCounts(MatchGame game) {
        this.game = game;
        allowedMoves = game.level().goals().moves();
        LevelAttribute.LIVE.forEach(count -> set(count, game.level().saved()));
    }

    void catchUp() {
        MatchState state = game.position();
        Arrays.setAll(cleared, state::cleared);
        swaps = state.limit().swaps();
        allowedMoves = swaps + state.limit().movesLeft();
        score = state.score();
        chain = state.chain();
        status = state.status();
    }

    /** Does nothing for a property that is no count. */
    void set(LevelAttribute count, MatchLevel.Saved counts) {
        if (count.equals(LevelAttribute.SWAPS)) {
            swaps = counts.swaps();
        } else if (count.equals(LevelAttribute.SCORE)) {
            score = counts.score();
        } else if (count.equals(LevelAttribute.CLEARED)) {
            Arrays.fill(cleared, 0);
            counts.cleared().forEach(kind -> cleared[kind.counter()] = kind.amount());
        }
    }

    void show(MatchEvent event) {
        if (event instanceof MatchEvent.Swapped || event instanceof MatchEvent.Tapped) {
            swaps = Numbers.cappedSum(swaps, 1);
            chain = 0;
        } else if (event instanceof MatchEvent.Stepped step) {
            chain = step.chain();
        } else if (event instanceof MatchEvent.Counted counted) {
            cleared[counted.counter()] = Numbers.cappedSum(cleared[counted.counter()], 1);
        } else if (event instanceof MatchEvent.Scored scored) {
            score = Numbers.cappedSum(score, scored.points());
        } else if (event instanceof MatchEvent.Granted grant) {
            allowedMoves = Numbers.cappedSum(allowedMoves, grant.amount());
        } else if (event instanceof MatchEvent.Finale) {
            allowedMoves = swaps;
        } else if (event instanceof MatchEvent.Rested rest) {
            chain = rest.chain();
            status = rest.status();
        }
    }

    int swaps() {
        return swaps;
    }

    /** -1 with no limit. */
    int movesLeft() {
        return game.level().goals().moves() == 0 ? -1 : Math.max(0, allowedMoves - swaps);
    }

    int score() {
        return score;
    }

    int chain() {
        return chain;
    }

    Status status() {
        return status;
    }

    /** @param kind a gem's number or a goal word */
    int cleared(String kind) {
        for (int counter = 0; counter < cleared.length; counter++) {
            if (isCounted(counter) && word(counter).equals(kind)) {
                return cleared[counter];
            }
        }
        return 0;
    }

    /** As a level writes it, and so empty at first. */
    String printCleared() {
        List<String> pairs = new ArrayList<>();
        for (int counter = 0; counter < cleared.length; counter++) {
            if (isCounted(counter)) {
                pairs.add(word(counter) + ":" + cleared[counter]);
            }
        }
        return String.join(", ", pairs);
    }

    /** How many a goal asks for, also one that asks for all. */
    int toCollect(Goal goal) {
        MatchState state = game.position();
        return goal.amount() == Goal.ALL ? state.cleared(goal.counter()) + state.left(goal) : goal.amount();
    }

    boolean meets(Goals goals) {
        boolean lacking = Lists.any(goals.collect(), goal -> cleared[goal.counter()] < toCollect(goal));
        return !lacking && goals.any() && score >= goals.targetScore();
    }

    private boolean isCounted(int counter) {
        return cleared[counter] > 0;
    }

    private String word(int counter) {
        return CounterIndex.word(counter, game.level().gems());
    }
}
