package dev.gemfall.rules.match.editing;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The two lists that join cells. An entry that cannot be read is kept as it is, for the rules to complain of. */
public enum LinkList {
    TELEPORTS,
    SEPARATORS;

    public String key() {
        return (this == TELEPORTS ? MatchKeys.TELEPORTS : MatchKeys.SEPARATORS).name();
    }

    static boolean touches(CellLink link, int cell) {
        return link.from() == cell || link.to() == cell;
    }

    public List<CellLink> in(EditableLevel level) {
        List<CellLink> links = new ArrayList<>();
        for (Object entry : level.list(key())) {
            CellLink link = read(entry);
            if (link != null) {
                links.add(link);
            }
        }
        return links;
    }

    public EditableLevel add(EditableLevel level, CellLink link) {
        List<Object> entries = new ArrayList<>(level.list(key()));
        entries.add(write(link));
        return level.with(key(), entries);
    }

    public EditableLevel remove(EditableLevel level, Predicate<CellLink> unwanted) {
        return change(level, link -> unwanted.test(link) ? null : link);
    }

    /** {@code change} gives null to drop a link. */
    EditableLevel change(EditableLevel level, Function<CellLink, @Nullable CellLink> change) {
        List<?> before = level.list(key());
        List<Object> entries = new ArrayList<>();
        for (Object entry : before) {
            CellLink link = read(entry);
            CellLink changed = link == null ? null : change.apply(link);
            if (Objects.equals(link, changed)) {
                entries.add(entry);
            } else if (changed != null) {
                entries.add(write(changed));
            }
        }
        return entries.equals(before) ? level : level.withList(key(), entries);
    }

    @Nullable
    CellLink read(@Nullable Object entry) {
        if (this == TELEPORTS) {
            return entry instanceof Map<?, ?> ends ? link(ends.get("from"), ends.get("to")) : null;
        }
        return entry instanceof List<?> ends && ends.size() == 2 ? link(ends.get(0), ends.get(1)) : null;
    }

    private Object write(CellLink link) {
        List<Integer> from = Cell.toTree(link.from());
        List<Integer> to = Cell.toTree(link.to());
        return this == TELEPORTS ? TreeBuilder.of("from", from).and("to", to).build() : List.of(from, to);
    }

    private static @Nullable CellLink link(@Nullable Object from, @Nullable Object to) {
        return cell(from) == Cell.NONE || cell(to) == Cell.NONE ? null : new CellLink(cell(from), cell(to));
    }

    private static int cell(@Nullable Object tree) {
        Position at = Position.read(tree);
        boolean fits =
                at != null && Math.min(at.column(), at.row()) >= 0 && Math.max(at.column(), at.row()) < Cell.SIDE;
        return at != null && fits ? Cell.at(at.column(), at.row()) : Cell.NONE;
    }
}
