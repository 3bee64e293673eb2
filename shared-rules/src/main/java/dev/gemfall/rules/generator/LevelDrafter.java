package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Drafts whole levels for one index of an order, all but their limit and stars. No bot plays here. */
final class LevelDrafter {
    /** How far from the usual a draft's weight may be. */
    static final int MOST_WEIGHT = 4;

    /** The cells of a board in the campaign, and those of them that its things take. */
    private static final int USUAL_CELLS = 62;

    private static final int USUAL_CELLS_OF_THINGS = 25;
    private static final int PERCENT_FOR_A_WEIGHT = 14;
    private static final int LEAST_ROWS_TO_SPLIT = 7;

    /** After these, every other draft has patterns in place of the picture's parts, since patterns come in any size. */
    private static final int ATTEMPTS_WITH_PARTS = 26;

    private static final int MOST_THINGS_ON_PARTS = 5;

    private final GenerationOrder order;
    private final int index;
    private final Rng rng;
    private final SilhouetteChooser silhouettes;
    private final EditableLevel begun;
    private final LevelContents inBegun;
    private final List<Thing> things;

    LevelDrafter(GenerationOrder order, int index, Rng rng) {
        this.order = order;
        this.index = index;
        this.rng = rng;
        begun = Objects.requireNonNullElse(order.finish(), new EditableLevel(new LinkedHashMap<>()));
        inBegun = new LevelContents(begun);
        things = thingsToPaint();
        silhouettes = new SilhouetteChooser(order, index, things, rng);
    }

    /**
     * @param weight 0 for the usual amount of things and colours, more for a harder level and less for an easier one
     * @throws ImpossibleOrder if this draft fails, which another may not
     */
    EditableLevel draft(int attempt, int weight) {
        Silhouette shape = silhouette(attempt);
        EditableLevel level = begun.get("tiles") != null
                ? begun
                : begun.with("columns", shape.columns()).with("rows", shape.rows());
        BoardSketch board =
                new BoardSketch(level, shape, Objects.requireNonNullElse(order.symmetry(), shape.symmetry()));
        boolean onParts = things.size() <= MOST_THINGS_ON_PARTS && (attempt < ATTEMPTS_WITH_PARTS || attempt % 2 == 1);
        paint(board, onParts ? shape : null, weight);
        level = withLinks(board.tiles().into(level), board)
                .with("columns", begun.get("columns"))
                .with("rows", begun.get("rows"));
        if (level.get("tiles") == null) {
            level = level.with("columns", shape.columns()).with("rows", shape.rows());
        }
        level = withMissing(level, "mode", MatchLevel.MODE);
        level = withMissing(level, "name", LevelNames.of(shape.name(), order.firstPicture() + index));
        level = withMissing(level, "gems", "0-" + (colours(weight) - 1));
        level = withMissing(level, "bonuses", true);
        level = things.contains(Thing.SLIDE) ? withMissing(level, "gravity", "slide") : level;
        level = inBegun.paintsGems() ? level.with("deal", false) : level;
        GoalDrafter goals = new GoalDrafter(things, inBegun, rng);
        level = goals.withGoals(goals.withSpawns(level), weight);
        check(level, board);
        return level;
    }

    /** What has a part of the picture comes first, so that the rest keeps clear of it. */
    private void paint(BoardSketch board, @Nullable Silhouette picture, int weight) {
        ThingPainter painter = new ThingPainter(board, things, weight, rng);
        List<Thing> left = new ArrayList<>(things);
        left.removeIf(thing -> weight < 0 && inBegun.has(thing));
        if (picture != null) {
            PictureFit fit = new PictureFit(picture, things);
            left.removeIf(thing -> {
                String parts = fit.partsOf(thing);
                return !parts.isEmpty() && painter.paintParts(thing, weight < -2 ? parts.substring(0, 1) : parts);
            });
        }
        left.forEach(thing -> painter.paint(thing, amount(thing, board, weight)));
    }

    /** Those asked for, and those without which they or the begun level's goals would make no sense. */
    private List<Thing> thingsToPaint() {
        List<Thing> all = new ArrayList<>(order.things());
        List<String> unsupplied = CollectGoals.words(begun);
        for (Thing thing : Thing.values()) {
            if (all.contains(thing) || inBegun.has(thing) || inBegun.spawns(thing)) {
                unsupplied.remove(thing.goal());
            }
        }
        // Of two things with one goal word, the later is the plainer: a toy, and a coin.
        List<Thing> backwards = Arrays.asList(Thing.values());
        Collections.reverse(backwards);
        for (Thing thing : backwards) {
            if (unsupplied.remove(thing.goal())) {
                all.add(thing);
            }
        }
        boolean hasSpawns = !begun.list("spawns").isEmpty();
        if (hasSpawns && !inBegun.has(Thing.SPAWNER) && !all.contains(Thing.SPAWNER)) {
            all.add(Thing.SPAWNER);
        }
        if (!hasSpawns && all.contains(Thing.SPAWNER) && Thing.firstOf(Thing.SPAWNED, all) == null) {
            all.add(Thing.BUTTON);
        }

        Collections.sort(all);
        return all;
    }

    private Silhouette silhouette(int attempt) {
        TileGrid tiles = TileGrid.of(begun);
        if (begun.get("tiles") == null && begun.get("columns") == null && begun.get("rows") == null) {
            Silhouette shape = silhouettes.choose(attempt);
            boolean splits = things.contains(Thing.TELEPORTS)
                    && !shape.isSplit()
                    && !things.contains(Thing.BIGTOY)
                    && shape.rows() >= LEAST_ROWS_TO_SPLIT
                    && (shape.rows() % 2 == 1 || order.symmetry() == null || order.symmetry() == Symmetry.MIRROR);
            return splits && rng.below(5) > 0 ? shape.split(shape.rows() / 2) : shape;
        }
        boolean drawn = begun.get("tiles") != null;
        int columns = drawn || order.columns() == 0 ? tiles.columns() : order.columns();
        int rows = drawn || order.rows() == 0 ? tiles.rows() : order.rows();
        Silhouette rounded = silhouettes.rounded(columns, rows);
        List<Integer> holes = tiles.cells();
        holes.removeIf(cell -> !tiles.at(cell).equals(Tile.HOLE));
        // An outline is cut only where the designer has drawn none. It may spoil what is painted, so not every time.
        return holes.isEmpty() && attempt % 3 < 2
                ? rounded
                : Silhouette.drawn(
                        rounded.name(),
                        columns,
                        rows,
                        cell -> holes.contains(cell) ? Silhouette.HOLE : Silhouette.PLAIN);
    }

    /** In cells. The more things share a board, the fewer each has. */
    private int amount(Thing thing, BoardSketch board, int weight) {
        int usualOfAll = 0;
        for (Thing other : things) {
            usualOfAll += other == Thing.GRASS ? other.usualCells() / 2 : other.usualCells();
        }
        double share = Math.min(1, (double) USUAL_CELLS_OF_THINGS / Math.max(1, usualOfAll));
        // The more spread there is to start with, the easier.
        int percent = 80 + rng.below(45) + PERCENT_FOR_A_WEIGHT * (thing == Thing.SPREAD ? -weight : weight);
        int cells = (int)
                (thing.usualCells() * share * percent / 100 * board.cells().size() / USUAL_CELLS + 0.5);
        boolean single = thing.usualCells() <= Thing.MUSICBOX.usualCells();
        return Math.max(thing.leastCells(), single ? Math.max(1, thing.usualCells() - rng.below(2)) : cells);
    }

    /** A sixth colour makes a level about half as long again, and four make one short. */
    private int colours(int weight) {
        int usual = weight == -MOST_WEIGHT ? 4 : rng.below(3) < weight - 1 ? 6 : 5;
        return order.colours() > 0 ? order.colours() : Math.max(usual, inBegun.coloursNamed());
    }

    private EditableLevel withLinks(EditableLevel level, BoardSketch board) {
        LinkPainter painter = new LinkPainter(board, rng);
        EditableLevel linked = level;
        for (LinkList list : LinkList.values()) {
            boolean teleports = list == LinkList.TELEPORTS;
            if (things.contains(teleports ? Thing.TELEPORTS : Thing.SEPARATORS)
                    && list.in(level).isEmpty()) {
                for (CellLink link : teleports ? painter.teleports() : painter.separators()) {
                    linked = list.add(linked, link);
                }
            }
        }
        return linked;
    }

    private void check(EditableLevel level, BoardSketch board) {
        LevelContents contents = new LevelContents(level);
        for (Thing thing : things) {
            if (!contents.has(thing)) {
                throw new ImpossibleOrder("The board has no room for \"" + thing.word()
                        + "\" beside the rest. Ask for fewer things or a larger board.");
            }
        }
        LevelReport report = LevelReport.of(level);
        MatchLevel read = report.level();
        if (read == null || !report.findings().isEmpty()) {
            throw new ImpossibleOrder("No board with these things was sound. The last had this fault: "
                    + report.findings().get(0).message());
        }
        for (int cell : board.cells()) {
            boolean staysForGood = board.holds(cell, Thing.BLOCK) || board.holds(cell, Thing.MUSICBOX);
            if (order.finish() == null && !staysForGood && !read.reach().cells().contains(cell)) {
                throw new ImpossibleOrder("These things cut off a part of the board, which no gem could reach.");
            }
        }
    }

    private static EditableLevel withMissing(EditableLevel level, String key, Object value) {
        return level.get(key) == null ? level.with(key, value) : level;
    }
}
