package dev.gemfall.server.content.generation;

import dev.gemfall.rules.generator.GeneratedLevel;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.generator.ImpossibleOrder;
import dev.gemfall.rules.generator.LevelGenerator;
import dev.gemfall.server.content.rating.BotWork;
import dev.gemfall.server.content.rating.BotWorkers;
import dev.gemfall.server.content.rating.RatingJobs;
import dev.gemfall.server.content.rating.RatingQueue;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.springframework.stereotype.Service;

/**
 * Makes the levels of an order, a level to a worker. A method that waits for them must be called outside any
 * transaction. Each throws the problem {@code ratings_busy} if the queue is full or the server is stopping.
 */
@Service
public class LevelGenerations {
    private static final int TRIES_A_LEVEL = 2;

    private final RatingQueue queue;
    private final RatingJobs jobs;

    LevelGenerations(RatingQueue queue, RatingJobs jobs) {
        this.queue = queue;
        this.jobs = jobs;
    }

    /** Waits for an order's first level, which is made while no rating or designer's order needs the core. Throws {@link ImpossibleOrder}. */
    public GeneratedLevel makeInBackground(GenerationOrder order) {
        List<GeneratedLevel> made = new ArrayList<>();
        return queue.await(BotWork.ROAD, workers -> {
            workers.inOrder(1, new LevelGenerator(order)::make, made::add);
            return made.get(0);
        });
    }

    List<GeneratedLevel> make(GenerationOrder order) {
        List<GeneratedLevel> made = new ArrayList<>();
        return queue.await(BotWork.ORDER, workers -> {
            generate(order, workers, made::add);
            return made;
        });
    }

    /** The job's results are the levels. */
    UUID start(GenerationOrder order) {
        return jobs.start(
                BotWork.ORDER,
                order.count(),
                (workers, progress) -> generate(order, workers, level -> {
                    progress.addResult(level);
                    progress.advance();
                }));
    }

    /** Passes over a level that is like an earlier one, or that cannot be made although the first could. */
    private static void generate(GenerationOrder order, BotWorkers workers, Consumer<GeneratedLevel> made) {
        LevelGenerator generator = new LevelGenerator(order);
        Set<Object> looks = new HashSet<>();
        int tries = order.count() == 1 ? 1 : TRIES_A_LEVEL * order.count();
        workers.inOrder(tries, (index, afterEachGame) -> tryToMake(generator, index, afterEachGame), tried -> {
            tried.filter(level -> looks.add(level.look())).ifPresent(made);
            return looks.size() < order.count();
        });
        if (looks.size() < order.count()) {
            throw new Problem(
                    ErrorCode.IMPOSSIBLE_ORDER,
                    "Only %s of the %s levels could be made unlike each other. Ask for fewer, or leave the generator more room."
                            .formatted(looks.size(), order.count()));
        }
    }

    private static Optional<GeneratedLevel> tryToMake(LevelGenerator generator, int index, Runnable afterEachGame) {
        try {
            return Optional.of(generator.make(index, afterEachGame));
        } catch (ImpossibleOrder impossible) {
            if (index == 0) {
                throw new Problem(ErrorCode.IMPOSSIBLE_ORDER, String.valueOf(impossible.getMessage()));
            }
            return Optional.empty();
        }
    }
}
