package dev.gemfall.server.content.level;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The published levels as of one moment, in the order of play. No question to it takes longer as it grows. */
public final class LevelList {
    private final NavigableMap<Integer, ListedLevel> byPosition = new TreeMap<>();
    private final Map<String, ListedLevel> byId = new HashMap<>();
    private final Map<String, List<ListedLevel>> byMode;
    private final Map<String, ChapterList> chapters = new HashMap<>();
    /** By mode, the levels that teach each lesson on some side, up to the first that teaches it on all. */
    private final Map<String, Map<String, List<ListedLevel>>> lessons = new HashMap<>();

    private final Map<String, String> followers = new HashMap<>();
    private final Map<String, String> openers = new HashMap<>();
    private final List<ListedLevel> endless;
    private final int fewestTiers;
    private final boolean hasExperiments;

    LevelList(List<ListedLevel> levels) {
        byMode = levels.stream().collect(Collectors.groupingBy(ListedLevel::mode, Collectors.toUnmodifiableList()));
        endless = levels.stream().filter(level -> level.outline().endless()).toList();
        hasExperiments = levels.stream().anyMatch(level -> level.experiment() != null);
        fewestTiers = levels.stream()
                .flatMap(level -> level.sides().stream())
                .mapToInt(level -> level.outline().tiers())
                .filter(tiers -> tiers > 0)
                .min()
                .orElse(0);
        byMode.forEach(this::index);
    }

    /** Stands before the first level of a mode. Every player has won it. */
    static String startOf(String mode) {
        return "start of " + mode;
    }

    /** Stands after the last level of a mode. */
    public static String endOf(String mode) {
        return "end of " + mode;
    }

    public Optional<ListedLevel> lookFor(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public ListedLevel find(String id) {
        return lookFor(id).orElseThrow(() -> LevelRepository.noSuchLevel(id));
    }

    public List<ListedLevel> after(int position, int limit) {
        // Not a stream of the view, which would first count all that it holds.
        Iterator<ListedLevel> later =
                byPosition.tailMap(position, false).values().iterator();
        List<ListedLevel> page = new ArrayList<>();
        while (later.hasNext() && page.size() < limit) {
            page.add(later.next());
        }
        return page;
    }

    public List<ListedLevel> ofMode(String mode) {
        return byMode.getOrDefault(mode, List.of());
    }

    public ChapterList chaptersOf(String mode) {
        return chapters.getOrDefault(mode, new ChapterList(List.of()));
    }

    /** The number of the level at a position; 0 unless that is a listed level of the mode. */
    public int numberAt(int position, String mode) {
        ListedLevel level = byPosition.get(position);
        return level != null && level.mode().equals(mode) ? level.number() : 0;
    }

    /** Those that endless play draws from. */
    public List<ListedLevel> endless() {
        return endless;
    }

    /** Of the levels that are played with object sets. */
    int fewestTiers() {
        return fewestTiers;
    }

    public boolean hasExperiments() {
        return hasExperiments;
    }

    /** Each lesson of a mode, with the level that first teaches it to a player. */
    public Map<String, ListedLevel> lessonsOf(String mode, UUID player) {
        Map<String, ListedLevel> first = new HashMap<>();
        lessons.getOrDefault(mode, Map.of())
                .forEach((lesson, levels) -> levels.stream()
                        .filter(level ->
                                level.seenBy(player).outline().lessons().contains(lesson))
                        .findFirst()
                        .ifPresent(level -> first.put(lesson, level)));
        return first;
    }

    /** Each lesson of a mode, with the level that teaches it; where an experiment's sides differ, the later one. */
    Map<String, ListedLevel> lastTeachersOf(String mode) {
        Map<String, ListedLevel> last = new HashMap<>();
        lessons.getOrDefault(mode, Map.of())
                .forEach((lesson, levels) -> last.put(lesson, levels.get(levels.size() - 1)));
        return last;
    }

    /** What a win of a level unlocks; null if the level is not listed. */
    public @Nullable String followerOf(String level) {
        return followers.get(level);
    }

    /** What must be won to unlock a level; null if the level is not listed. */
    @Nullable
    String openerOf(String level) {
        return openers.get(level);
    }

    /** Every level, and the start of each mode. */
    Set<String> openers() {
        return Collections.unmodifiableSet(followers.keySet());
    }

    private void index(String mode, List<ListedLevel> levels) {
        String previous = startOf(mode);
        for (ListedLevel level : levels) {
            byPosition.put(level.position(), level);
            byId.put(level.id(), level);
            link(previous, level.id());
            previous = level.id();
        }
        link(previous, endOf(mode));
        lessons.put(mode, findLessons(levels));
        chapters.put(mode, new ChapterList(levels));
    }

    private static Map<String, List<ListedLevel>> findLessons(List<ListedLevel> levels) {
        Map<String, List<ListedLevel>> teachers = new HashMap<>();
        Set<String> taughtToAll = new HashSet<>();
        for (ListedLevel level : levels) {
            List<List<String>> bySide =
                    level.sides().stream().map(side -> side.outline().lessons()).toList();
            for (String lesson :
                    bySide.stream().flatMap(List::stream).distinct().toList()) {
                if (!taughtToAll.contains(lesson)) {
                    teachers.computeIfAbsent(lesson, absent -> new ArrayList<>())
                            .add(level);
                }
                if (bySide.stream().allMatch(taught -> taught.contains(lesson))) {
                    taughtToAll.add(lesson);
                }
            }
        }
        return teachers;
    }

    private void link(String opener, String follower) {
        followers.put(opener, follower);
        openers.put(follower, opener);
    }
}
