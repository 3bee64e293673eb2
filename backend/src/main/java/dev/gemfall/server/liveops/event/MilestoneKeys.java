package dev.gemfall.server.liveops.event;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Tells which milestones of an edited quest are the ones it had before, so that none is paid twice or never. */
final class MilestoneKeys {
    /** From the surest sign that two are the same to none at all. */
    private static final List<BiPredicate<Quest.Milestone, Quest.Milestone>> LIKENESSES = List.of(
            Quest.Milestone::equals,
            (one, other) -> one.contents().equals(other.contents()),
            (one, other) -> one.at() == other.at(),
            (one, other) -> true);

    private MilestoneKeys() {}

    /** For a new round. */
    static List<Integer> of(List<Quest.Milestone> milestones) {
        return milestones.stream().map(Quest.Milestone::at).toList();
    }

    /** Pairs old milestones with new ones by each likeness in turn, and never out of order. */
    static List<Integer> after(List<Quest.Milestone> before, List<Integer> keys, List<Quest.Milestone> after) {
        if (of(before).equals(of(after))) {
            return keys;
        }
        NavigableMap<Integer, Integer> oldByNew = new TreeMap<>(Map.of(-1, -1, after.size(), before.size()));
        for (BiPredicate<Quest.Milestone, Quest.Milestone> alike : LIKENESSES) {
            for (int index = 0; index < after.size(); index++) {
                int place = index;
                IntStream.range(
                                oldByNew.lowerEntry(place).getValue() + 1,
                                oldByNew.higherEntry(place).getValue())
                        .filter(old -> alike.test(before.get(old), after.get(place)))
                        .findFirst()
                        .ifPresent(old -> oldByNew.putIfAbsent(place, old));
            }
        }
        List<Integer> newKeys = new ArrayList<>();
        for (Quest.Milestone milestone : after) {
            Integer old = oldByNew.get(newKeys.size());
            newKeys.add(old != null ? keys.get(old) : freeKey(milestone, keys, newKeys));
        }
        return newKeys;
    }

    /** Its count where that is free, so that a milestone which is taken out and put back is the same. */
    private static int freeKey(Quest.Milestone milestone, List<Integer> oldKeys, List<Integer> newKeys) {
        return IntStream.iterate(milestone.at(), key -> key + 1)
                .filter(key -> !oldKeys.contains(key) && !newKeys.contains(key))
                .findFirst()
                .orElseThrow();
    }
}
