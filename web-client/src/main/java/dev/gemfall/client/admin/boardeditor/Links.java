package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The two lists that join cells. An entry that cannot be read is kept as it is, for the rules to complain of. */
enum Links {
    TELEPORTS("teleports"),
    SEPARATORS("separators");

    final String key;

    Links(String key) {
        this.key = key;
    }

    static boolean touches(CellLink link, int cell) {
        return link.from() == cell || link.to() == cell;
    }

    List<CellLink> in(Sketch sketch) {
        List<CellLink> links = new ArrayList<>();
        for (Object entry : sketch.doc().values(key)) {
            CellLink link = read(entry);
            if (link != null) {
                links.add(link);
            }
        }
        return links;
    }

    Sketch add(Sketch sketch, CellLink link) {
        List<Object> entries = new ArrayList<>(sketch.doc().values(key));
        entries.add(write(link));
        return sketch.with(key, entries);
    }

    Sketch remove(Sketch sketch, Predicate<CellLink> unwanted) {
        return change(sketch, link -> unwanted.test(link) ? null : link);
    }

    /** {@code change} gives null to drop a link. */
    Sketch change(Sketch sketch, Function<CellLink, @Nullable CellLink> change) {
        List<?> before = sketch.doc().values(key);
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
        return entries.equals(before) ? sketch : sketch.withList(key, entries);
    }

    @Nullable
    CellLink read(@Nullable Object entry) {
        if (this == TELEPORTS) {
            return link(new JsonValue(entry).raw("from"), new JsonValue(entry).raw("to"));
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
