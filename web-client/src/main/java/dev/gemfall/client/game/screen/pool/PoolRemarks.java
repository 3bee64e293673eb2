package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolState;
import org.jspecify.annotations.Nullable;

/** Decides which moments of a game in the pool the gardener remarks on. */
final class PoolRemarks {
    private static final int QUICK_MERGES = 4;
    private static final int QUICK_TICKS = 2 * Input.TICKS_PER_SECOND;
    private static final int TICKS_BETWEEN_PRAISE = 20 * Input.TICKS_PER_SECOND;
    private static final int FEW_SECONDS = 10;
    private static final int FEW_OBJECTS = 4;

    private int mergesInARow;
    private int lastMerge;
    private int nextPraise;
    private boolean warned;

    @Nullable
    GardenerRemark onMerge(int tick) {
        mergesInARow = tick - lastMerge <= QUICK_TICKS ? mergesInARow + 1 : 1;
        lastMerge = tick;
        if (mergesInARow < QUICK_MERGES || tick < nextPraise) {
            return null;
        }
        nextPraise = tick + TICKS_BETWEEN_PRAISE;
        return GardenerRemark.QUICK_MERGES;
    }

    @Nullable
    GardenerRemark onTime(PoolState state) {
        if (warned || !state.rules().level().isTimed() || state.secondsLeft() > FEW_SECONDS) {
            return null;
        }
        warned = true;
        return objectsLeft(state) <= FEW_OBJECTS ? GardenerRemark.NEARLY_THERE : GardenerRemark.LAST_SECONDS;
    }

    static GardenerRemark onLoss(PoolState state) {
        return objectsLeft(state) <= FEW_OBJECTS ? GardenerRemark.NEAR_MISS : GardenerRemark.LOSS;
    }

    static int objectsLeft(PoolState state) {
        return state.world().balls().size() + state.toDrop();
    }
}
