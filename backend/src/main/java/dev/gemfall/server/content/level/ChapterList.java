package dev.gemfall.server.content.level;

import dev.gemfall.server.core.language.ContentName;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The published levels of one mode, in chapters. A level that names no chapter stays in that of the level before, so only
 * the first chapters can be without a name.
 */
public final class ChapterList {
    /** A longer run goes on as another chapter of the same name, so that a whole chapter is always quick to send and draw. */
    static final int MOST_LEVELS = 50;

    private final List<ListedChapter> chapters = new ArrayList<>();
    /** For each level, the index of its chapter. */
    private final int[] chapterIndexes;

    /** By the name as it is written, with the translations that any of its levels has. */
    private final Map<String, ContentName> names = new LinkedHashMap<>();

    private final String version;

    /**
     * A run of levels that the map shows together.
     *
     * @param position among all chapters, from 1
     * @param number among those with a name; 0 if it has none
     */
    public record ListedChapter(int position, int number, ContentName name, List<ListedLevel> levels) {}

    ChapterList(List<ListedLevel> levels) {
        chapterIndexes = new int[levels.size()];
        levels.stream()
                .flatMap(level -> Stream.ofNullable(level.outline().chapter()))
                .forEach(name -> names.merge(name.written(), name, ContentName::or));
        long hash = 0;
        String name = "";
        int first = 0;
        for (int index = 0; index < levels.size(); index++) {
            ListedLevel level = levels.get(index);
            String named = level.outline().writtenChapter();
            if (index - first == MOST_LEVELS || !(named.isEmpty() || named.equals(name))) {
                add(name, levels.subList(first, index));
                first = index;
                name = named.isEmpty() ? name : named;
            }
            chapterIndexes[index] = chapters.size();
            for (ListedLevel side : level.sides()) {
                hash = hash * 1_000_003 + side.revisionId();
            }
        }
        add(name, levels.subList(first, levels.size()));
        version = Long.toHexString(hash);
    }

    public int size() {
        return chapters.size();
    }

    /** Changes when a level is added, moved, retired or revised, and when an experiment starts or ends. It is the same on every node. */
    public String version() {
        return version;
    }

    /** Of the chapter that a level names; null if it names none. */
    public @Nullable ContentName nameFor(ListedLevel level) {
        return level.outline().chapter() == null
                ? null
                : names.get(level.outline().writtenChapter());
    }

    Stream<ContentName> names() {
        return names.values().stream();
    }

    /** The chapters that hold any level with a number from {@code first} to {@code last}. */
    public List<ListedChapter> holding(int first, int last) {
        int from = Math.max(first, 1);
        int to = Math.min(last, chapterIndexes.length);
        return from > to
                ? List.of()
                : List.copyOf(chapters.subList(chapterIndexes[from - 1], chapterIndexes[to - 1] + 1));
    }

    private void add(String name, List<ListedLevel> levels) {
        if (!levels.isEmpty()) {
            int before =
                    chapters.isEmpty() ? 0 : chapters.get(chapters.size() - 1).number();
            chapters.add(new ListedChapter(
                    chapters.size() + 1,
                    name.isEmpty() ? 0 : before + 1,
                    names.getOrDefault(name, ContentName.of(name)),
                    levels));
        }
    }
}
