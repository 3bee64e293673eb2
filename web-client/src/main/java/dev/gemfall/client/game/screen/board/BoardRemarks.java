package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import org.jspecify.annotations.Nullable;

/** Decides which moments of a game on the board the gardener remarks on. */
final class BoardRemarks {
    private static final int CHAIN = 3;
    private static final int LONG_CHAIN = 5;
    private static final int HUGE_CHAIN = 7;

    /** Short chains are common, so he lets this many moves pass after any praise before he praises one. */
    private static final int QUIET_MOVES = 4;

    private static final int FEW_MOVES = 3;

    /** Of the goals, the share that is little to have left. */
    private static final double LITTLE = 0.15;

    private final MatchGame game;
    private int movesSincePraise = QUIET_MOVES;
    private boolean moved;
    private boolean warned;

    BoardRemarks(MatchGame game) {
        this.game = game;
    }

    @Nullable
    GardenerRemark on(MatchEvent event) {
        if (event instanceof MatchEvent.Swapped || event instanceof MatchEvent.Tapped) {
            moved = true;
            movesSincePraise++;
        } else if (event instanceof MatchEvent.Granted) {
            warned = false;
        } else if (moved && event instanceof MatchEvent.Stepped step) {
            return onChain(step.chain());
        } else if (event instanceof MatchEvent.Blasted blast && blast.name().contains("+") && movesSincePraise > 0) {
            return praise(GardenerRemark.COMBINATION);
        } else if (moved && event instanceof MatchEvent.Rested rest && rest.status() == Status.PLAYING) {
            return warnOfLastMoves();
        }
        return null;
    }

    static GardenerRemark onStart(boolean hard, boolean withGifts) {
        if (hard) {
            return GardenerRemark.HARD_LEVEL;
        }
        return withGifts ? GardenerRemark.GIFTS : GardenerRemark.GREETING;
    }

    /** For a game that is over. */
    static GardenerRemark onResult(MatchGame game) {
        if (game.status() != Status.WON) {
            return isNearlyWon(game) ? GardenerRemark.NEAR_MISS : GardenerRemark.LOSS;
        }
        if (game.stars() > game.level().goals().stars(game.score())) {
            return game.isTimed() ? GardenerRemark.SPARE_TIME : GardenerRemark.SPARE_MOVES;
        }
        return game.position().limit().swaps() == game.level().goals().moves()
                ? GardenerRemark.NARROW_WIN
                : GardenerRemark.ofWin(game.stars());
    }

    private @Nullable GardenerRemark onChain(int length) {
        return switch (length) {
            case CHAIN -> movesSincePraise >= QUIET_MOVES ? praise(GardenerRemark.CHAIN) : null;
            case LONG_CHAIN -> praise(GardenerRemark.LONG_CHAIN);
            case HUGE_CHAIN -> praise(GardenerRemark.HUGE_CHAIN);
            default -> null;
        };
    }

    private GardenerRemark praise(GardenerRemark remark) {
        movesSincePraise = 0;
        return remark;
    }

    private @Nullable GardenerRemark warnOfLastMoves() {
        if (warned
                || game.level().goals().moves() == 0
                || game.position().limit().movesLeft() > FEW_MOVES) {
            return null;
        }
        warned = true;
        return isNearlyWon(game) ? GardenerRemark.NEARLY_THERE : GardenerRemark.LAST_MOVES;
    }

    private static boolean isNearlyWon(MatchGame game) {
        Goals goals = game.level().goals();
        int left = 0;
        int collected = 0;
        for (Goal goal : goals.collect()) {
            int needed = Math.max(0, game.position().left(goal));
            left += needed;
            collected += needed == 0 && goal.amount() != Goal.ALL
                    ? goal.amount()
                    : game.position().cleared(goal.counter());
        }
        boolean fewLeft = left <= LITTLE * (left + collected) || (left == 1 && collected > 0);
        return goals.any() && fewLeft && game.score() >= (1 - LITTLE) * goals.targetScore();
    }
}
