package dev.gemfall.server.content.road;

import dev.gemfall.rules.generator.GeneratedLevel;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.generator.ImpossibleOrder;
import dev.gemfall.rules.generator.RoadPlan;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.content.level.LevelValidator;
import dev.gemfall.server.core.language.NameField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Makes the chapters that are due, a level at a time and outside any transaction. It is for one thread. */
@Component
class RoadBuilder {
    static final int SEEDS_A_LEVEL = 5;

    private final RoadPlanner planner;
    private final RoadLease lease;
    private final RoadPublisher publisher;
    private final LevelValidator validator;

    /** With its levels so far, which outlast a full queue or a lost database. */
    private @Nullable RoadChapter begun;

    private final List<Map<String, Object>> made = new ArrayList<>();

    RoadBuilder(RoadPlanner planner, RoadLease lease, RoadPublisher publisher, LevelValidator validator) {
        this.planner = planner;
        this.lease = lease;
        this.publisher = publisher;
        this.validator = validator;
    }

    /** Returns once no chapter is due, or it is not this node's turn. */
    void catchUp(Function<GenerationOrder, GeneratedLevel> generator) {
        Optional<RoadChapter> due = planner.due();
        if (due.isEmpty()) {
            return;
        }
        try {
            for (; due.isPresent() && lease.take(); due = planner.due()) {
                advance(due.get(), generator);
            }
        } finally {
            lease.release();
        }
    }

    private void advance(RoadChapter chapter, Function<GenerationOrder, GeneratedLevel> generator) {
        if (!chapter.equals(begun)) {
            begun = chapter;
            made.clear();
        }
        if (made.size() == chapter.length()) {
            publisher.publish(chapter, List.copyOf(made));
        } else {
            makeLevel(chapter, generator);
        }
    }

    private void makeLevel(RoadChapter chapter, Function<GenerationOrder, GeneratedLevel> generator) {
        int number = chapter.first() + made.size();
        int triedBefore = lease.failures() * SEEDS_A_LEVEL;
        String reason = "";
        for (int tried = triedBefore; tried < triedBefore + SEEDS_A_LEVEL; tried++) {
            try {
                GenerationOrder order = RoadPlan.orderFor(number, chapter.taught(), chapter.seed(tried));
                Map<String, Object> level =
                        new LinkedHashMap<>(generator.apply(order).level());
                level.put(NameField.CHAPTER.key(), chapter.name());
                validator.check(level).refuseIfFaulty();
                made.add(level);
                return;
            } catch (ImpossibleOrder | BadDocument unmet) {
                reason = unmet.getMessage();
            }
        }
        publisher.giveUp(chapter, "Level " + number + " failed with " + SEEDS_A_LEVEL + " seeds. " + reason);
    }
}
