package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;

/** Gives a painted level its goals, and its spawners something to drop. What its designer wrote stays. */
final class GoalDrafter {
    /** More do not fit a phone's screen. */
    private static final int MOST_GOALS = 4;

    private final List<Thing> things;
    private final LevelContents begun;
    private final Rng rng;

    /** @param things those that are to be goals, as far as they can be */
    GoalDrafter(List<Thing> things, LevelContents begun, Rng rng) {
        this.begun = begun;
        this.things = things;
        this.rng = rng;
    }

    EditableLevel withSpawns(EditableLevel level) {
        Thing spawned = Thing.firstOf(Thing.SPAWNED, things);
        if (spawned == null
                || !things.contains(Thing.SPAWNER)
                || !level.list("spawns").isEmpty()) {
            return level;
        }
        return level.with(
                "spawns",
                List.of(TreeBuilder.of("piece", spawned.word())
                        .and("percent", spawned.isBroughtDown() ? 10 : 30)
                        .and("max", spawned.isBroughtDown() ? 3 : 8)
                        .build()));
    }

    /** A level without goals also gets one for each thing that its designer painted, or else goals of gems. */
    EditableLevel withGoals(EditableLevel level, int weight) {
        LevelContents contents = new LevelContents(level);
        List<CollectGoals.Pair> goals = CollectGoals.read(level);
        List<String> words = CollectGoals.words(level);
        for (Thing thing : Thing.values()) {
            String word = thing.goal();
            boolean designers = !begun.hasGoals() && (begun.has(thing) || begun.spawns(thing));
            if (word != null
                    && (things.contains(thing) || designers)
                    && !words.contains(word)
                    && goals.size() < MOST_GOALS) {
                words.add(word);
                goals.add(new CollectGoals.Pair(word, amount(contents, word)));
            }
        }
        if (goals.isEmpty() && !begun.hasGoals()) {
            List<Integer> gems = new ArrayList<>(level.gems().numbers());
            String amount = String.valueOf(5 * (7 + rng.below(4) + (weight > 0 ? 2 * weight : weight)));
            for (int kept = 1 + (1 + rng.below(4)) / 2; gems.size() > kept; ) {
                gems.remove(rng.below(gems.size()));
            }
            gems.forEach(gem -> goals.add(new CollectGoals.Pair(String.valueOf(gem), amount)));
        }
        return goals.equals(CollectGoals.read(level)) ? level : CollectGoals.with(level, goals);
    }

    private String amount(LevelContents contents, String goal) {
        for (Thing thing : Thing.values()) {
            if (goal.equals(thing.goal()) && (thing == Thing.MUSICBOX || contents.spawns(thing))) {
                return String.valueOf(thing.isBroughtDown() ? 4 + rng.below(3) : 20 + 2 * rng.below(6));
            }
        }
        return CollectGoals.ALL;
    }
}
