package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BotWorkersTest {
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stop() {
        threads.shutdown();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{columns: 6, rows: 6, gems: '0-4', bonuses: true, moves: 6, collect: '0:12'}",
                "{maxObjectLevel: 1, maxProducedObjectCount: 6, duration: 20}"
            })
    void aRatingIsTheSameOnAnyNumberOfCores(String level) {
        DifficultyRater rater = new DifficultyRater(Levels.read(Trees.parse(level)));
        Rating alone = rate(rater);

        assertThat(rate(rater.playingOn(workers(1)))).isEqualTo(alone);
        assertThat(rate(rater.playingOn(workers(5)))).isEqualTo(alone);
    }

    @Test
    void resultsComeInOrderUntilNoMoreAreWanted() {
        CompletableFuture<Boolean> thirdIsMade = new CompletableFuture<>();
        List<Integer> results = new ArrayList<>();

        workers(2)
                .run(
                        1000,
                        index -> {
                            if (index == 0) {
                                thirdIsMade.join();
                            } else if (index == 2) {
                                thirdIsMade.complete(true);
                            }
                            return index;
                        },
                        index -> results.add(index) && index < 4);

        assertThat(results).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aFailureComesAfterTheResultsBeforeIt() {
        CompletableFuture<Boolean> failing = new CompletableFuture<>();
        List<Boolean> results = new ArrayList<>();
        BotWorkers.Part<Boolean> part = (index, afterEachGame) -> {
            if (index > 0) {
                failing.complete(true);
                throw new IllegalStateException("Part " + index);
            }
            failing.join();
            afterEachGame.run();
            return true;
        };

        assertThatThrownBy(() -> workers(3).inOrder(9, part, results::add)).hasMessage("Part 1");
        assertThat(results).containsExactly(true);
    }

    private BotWorkers workers(int cores) {
        return new BotWorkers(BotWork.RATING, cores, new CoreScheduler(() -> cores, () -> 0), threads, () -> {});
    }

    private static Rating rate(DifficultyRater rater) {
        return Rating.of(rater.level(), BotStrength.GREEDY, 20, rater.rate(BotStrength.GREEDY, 20, () -> {}));
    }
}
