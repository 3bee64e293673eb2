package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;

/** Says what removals and changed ids do to players, whose progress is kept by id. */
record EffectsOnPlayers(StoredGarden before, StoredGarden after) {
    /** Empty if every id stays. */
    List<String> sentences() {
        List<String> goneTasks = tasksOnlyIn(before, after);
        List<String> goneAreas = areasOnlyIn(before, after);
        List<String> sentences = new ArrayList<>();
        if (goneTasks.isEmpty() && goneAreas.isEmpty()) {
            return sentences;
        }
        add(
                sentences,
                "Removed task",
                goneTasks,
                "Players get back the stars that they paid for a task that leaves the plan.");
        add(
                sentences,
                "New task",
                tasksOnlyIn(after, before),
                "A new id is a new task, which every player has to build, even in an area that they had finished.");
        add(sentences, "Removed area", goneAreas, "Players keep what its chest gave them.");
        add(
                sentences,
                "New area",
                areasOnlyIn(after, before),
                "A chest is given once for each area id, so players who had it under another id get it again.");
        return sentences;
    }

    private static void add(List<String> sentences, String what, List<String> ids, String effect) {
        if (!ids.isEmpty()) {
            sentences.add(what + (ids.size() == 1 ? ": " : "s: ") + String.join(", ", ids) + ". " + effect);
        }
    }

    private static List<String> tasksOnlyIn(StoredGarden one, StoredGarden other) {
        List<String> ids = Lists.map(one.tasks(), StoredGarden.Task::id);
        ids.removeAll(Lists.map(other.tasks(), StoredGarden.Task::id));
        return ids;
    }

    private static List<String> areasOnlyIn(StoredGarden one, StoredGarden other) {
        return Lists.filter(Lists.map(one.areas(), StoredGarden.Area::id), id -> !other.hasArea(id));
    }
}
