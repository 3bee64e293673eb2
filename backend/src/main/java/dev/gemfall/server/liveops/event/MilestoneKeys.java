package dev.gemfall.server.liveops.event;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Tells which milestones of an edited quest are the ones it had before, so that none is paid twice or never. */
final class MilestoneKeys {
    private MilestoneKeys() {}

    /** For a new round; none unless it is a quest's. */
    static List<Integer> of(LiveEvent event) {
        return event.terms() instanceof Quest quest
                ? quest.milestones().stream().map(Quest.Milestone::at).toList()
                : List.of();
    }

    /**
     * While their number stays, milestones are known by their places in the list. Otherwise one is known by its count,
     * and the rest by their order.
     */
    static List<Integer> after(List<Integer> counts, List<Integer> keys, List<Integer> newCounts) {
        if (counts.size() == newCounts.size()) {
            return keys;
        }
        Iterator<Integer> unmatched = IntStream.range(0, counts.size())
                .filter(index -> !newCounts.contains(counts.get(index)))
                .mapToObj(keys::get)
                .iterator();
        List<Integer> newKeys = new ArrayList<>();
        for (int count : newCounts) {
            if (counts.contains(count)) {
                newKeys.add(keys.get(counts.indexOf(count)));
            } else if (unmatched.hasNext()) {
                newKeys.add(unmatched.next());
            } else {
                // Its count where that is free, so that a milestone which is taken out and put back is the same.
                newKeys.add(IntStream.iterate(count, key -> key + 1)
                        .filter(key -> !keys.contains(key) && !newKeys.contains(key))
                        .findFirst()
                        .orElseThrow());
            }
        }
        return newKeys;
    }
}
