package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.standing.garden.GardenPlan;
import java.util.ArrayList;
import java.util.List;

/** One person's garden, in which each task is built as soon as the stars are there. */
final class ChestTally {
    private final GardenPlan plan;
    private int spareStars;
    private int areasFinished;

    ChestTally(GardenPlan plan) {
        this.plan = plan;
    }

    /** Gives the chests that so many new stars open. */
    List<Contents> add(int stars) {
        List<Contents> chests = new ArrayList<>();
        spareStars += stars;
        while (spareStars >= costOfNext()) {
            spareStars -= costOfNext();
            chests.add(
                    isFinished()
                            ? plan.starChest().contents()
                            : plan.areas().get(areasFinished++).chest());
        }
        return chests;
    }

    boolean isFinished() {
        return areasFinished == plan.areas().size();
    }

    private int costOfNext() {
        return isFinished()
                ? plan.starChest().cost()
                : plan.areas().get(areasFinished).tasks().stream()
                        .mapToInt(GardenPlan.Task::cost)
                        .sum();
    }
}
