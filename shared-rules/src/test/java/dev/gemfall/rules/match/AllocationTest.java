package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final int MOVES = 2000;

    @Test
    void aMoveThatNobodyWatchesAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int[] moves = new int[Move.MOST];
        Rng rng = new Rng(1);
        long played = 0;
        // The first pass loads classes, which allocates.
        for (int pass = 0; pass < 2; pass++) {
            long allocating = 0;
            for (int seed = 0; seed < 150; seed++) {
                MatchLevel level = MatchLevelReader.read(new RandomGames(seed).level());
                MatchState state = new MatchState(level);
                MoveResolver resolver = new MoveResolver(state);
                resolver.start(seed);
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int move = 0; move < 30 && state.status() == Status.PLAYING; move++, played++) {
                    resolver.move(moves[rng.below(resolver.listMoves(moves))]);
                }
                allocating += threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(pass == 0 ? 0 : allocating).as("bytes").isLessThan(MOVES);
        }
        assertThat(played).isGreaterThan(2L * MOVES);
    }
}
