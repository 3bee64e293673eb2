package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Drafts whole levels for one index of an order, all but their limit and stars. No bot plays here. */
final class LevelDrafter {
    /** How far from the usual a draft's weight may be. */
    static final int MOST_WEIGHT = 4;

    /** More do not fit a phone's screen, or a player's head. */
    private static final int MOST_GOALS = 4;

    private static final int USUAL_CELLS = 62;
    private static final int LEAST_ROWS_TO_SPLIT = 7;

    private final GenerationOrder order;
    private final int index;
    private final Rng rng;
    private final SilhouetteChooser silhouettes;
    private final EditableLevel begun;
    private final List<Thing> things;

    LevelDrafter(GenerationOrder order, int index, Rng rng) {
        this.order = order;
        this.index = index;
        this.rng = rng;
        silhouettes = new SilhouetteChooser(order, rng);
        begun = Objects.requireNonNullElse(order.finish(), new EditableLevel(new LinkedHashMap<>()));
        things = thingsToPaint();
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
        ThingPainter painter = new ThingPainter(board, things, rng);
        for (Thing thing : things) {
            if (weight >= 0 || !isIn(begun, thing)) {
                painter.paint(thing, amount(thing, board, weight));
            }
        }
        level = withLinks(board.tiles().into(level), board)
                .with("columns", begun.get("columns"))
                .with("rows", begun.get("rows"));
        if (level.get("tiles") == null) {
            level = level.with("columns", shape.columns()).with("rows", shape.rows());
        }
        level = withMissing(level, "mode", MatchLevel.MODE);
        level = withMissing(level, "name", LevelNames.of(shape.name(), order.seed(), index));
        level = withMissing(level, "gems", "0-" + (colours(weight) - 1));
        level = withMissing(level, "bonuses", true);
        level = things.contains(Thing.SLIDE) ? withMissing(level, "gravity", "slide") : level;
        level = paintsGems(level) ? level.with("deal", false) : level;
        level = withGoals(withSpawns(level));
        check(level, board);
        return level;
    }

    /** Those asked for, and those without which they or the begun level's goals would make no sense. */
    private List<Thing> thingsToPaint() {
        List<Thing> all = new ArrayList<>(order.things());
        List<String> unsupplied = CollectGoals.words(begun);
        for (Thing thing : Thing.values()) {
            if (all.contains(thing) || isIn(begun, thing) || spawns(begun, thing)) {
                unsupplied.remove(thing.goal());
            }
        }
        for (int i = Thing.values().length - 1; i >= 0; i--) {
            if (unsupplied.remove(Thing.values()[i].goal())) {
                all.add(Thing.values()[i]);
            }
        }
        boolean hasSpawns = !begun.list("spawns").isEmpty();
        if (hasSpawns && !isIn(begun, Thing.SPAWNER) && !all.contains(Thing.SPAWNER)) {
            all.add(Thing.SPAWNER);
        }
        if (!hasSpawns && all.contains(Thing.SPAWNER) && Thing.firstOf(Thing.SPAWNED, all) == null) {
            all.add(Thing.BUTTON);
        }
        if (all.contains(Thing.MAIL) && Thing.firstOf(Thing.OVER_MAIL, all) == null) {
            all.add(Thing.GRASS);
        }
        Collections.sort(all);
        return all;
    }

    private Silhouette silhouette(int attempt) {
        TileGrid tiles = TileGrid.of(begun);
        if (begun.get("tiles") == null && begun.get("columns") == null && begun.get("rows") == null) {
            Silhouette shape = silhouettes.choose(index, attempt);
            boolean splits = things.contains(Thing.TELEPORTS)
                    && !things.contains(Thing.BIGTOY)
                    && shape.rows() >= LEAST_ROWS_TO_SPLIT
                    && (shape.rows() % 2 == 1 || order.symmetry() == null || order.symmetry() == Symmetry.MIRROR);
            return splits && rng.below(3) > 0 ? shape.split(shape.rows() / 2) : shape;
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
        int share = Math.min(100, 100 * 25 / Math.max(1, usualOfAll));
        int percent =
                share * (100 + 18 * (thing == Thing.SPREAD ? -weight : weight)) / 100 * (80 + rng.below(45)) / 100;
        int cells = (thing.usualCells() * percent * board.cells().size() / USUAL_CELLS + 50) / 100;
        boolean helps = thing.compareTo(Thing.PLUS5) >= 0 || thing == Thing.MUSICBOX;
        return Math.max(thing.leastCells(), helps ? Math.min(cells, thing.usualCells()) : cells);
    }

    private int colours(int weight) {
        if (order.colours() > 0) {
            return order.colours();
        }
        // Numbers that are already written must keep their meaning.
        String written = begun.list("tiles") + " " + CollectGoals.words(begun);
        boolean namesSixth = written.contains("5")
                && !written.replace("plus5", "")
                        .equals(written.replace("plus5", "").replace("5", ""));
        if (namesSixth) {
            return 6;
        }
        return weight <= 1 - MOST_WEIGHT && !written.contains("4") ? 4 : rng.below(5) <= weight ? 6 : 5;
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

    private EditableLevel withSpawns(EditableLevel level) {
        Thing spawned = Thing.firstOf(Thing.SPAWNED, things);
        if (spawned == null || !things.contains(Thing.SPAWNER)) {
            return level;
        }
        boolean many = spawned.usualCells() > Thing.CHERRY.usualCells();
        return withMissing(
                level,
                "spawns",
                List.of(TreeBuilder.of("piece", spawned.word())
                        .and("percent", many ? 30 : 10)
                        .and("max", many ? 8 : 3)
                        .build()));
    }

    /** The designer's goals, one for each thing while there is room, and gems if there is nothing else. */
    private EditableLevel withGoals(EditableLevel level) {
        List<CollectGoals.Pair> goals = CollectGoals.read(level);
        List<String> words = CollectGoals.words(level);
        boolean hasOwn = !goals.isEmpty() || level.get("targetScore") instanceof Number score && score.intValue() > 0;
        for (Thing thing : Thing.values()) {
            String word = thing.goal();
            boolean wanted = things.contains(thing) || (!hasOwn && (isIn(level, thing) || spawns(level, thing)));
            boolean onlyBuries = thing == Thing.GRASS
                    && things.contains(Thing.MAIL)
                    && !order.things().contains(thing);
            if (word != null && wanted && !onlyBuries && !words.contains(word) && goals.size() < MOST_GOALS) {
                words.add(word);
                goals.add(new CollectGoals.Pair(word, amountOf(level, word)));
            }
        }
        if (goals.isEmpty() && !hasOwn) {
            List<Integer> gems = new ArrayList<>(level.gems().numbers());
            String amount = String.valueOf(5 * (5 + rng.below(5)));
            for (int kept = 1 + (1 + rng.below(4)) / 2; gems.size() > kept; ) {
                gems.remove(rng.below(gems.size()));
            }
            gems.forEach(gem -> goals.add(new CollectGoals.Pair(String.valueOf(gem), amount)));
        }
        return goals.size() == CollectGoals.read(level).size() ? level : CollectGoals.with(level, goals);
    }

    private String amountOf(EditableLevel level, String goal) {
        for (Thing thing : Thing.values()) {
            if (goal.equals(thing.goal()) && (thing == Thing.MUSICBOX || spawns(level, thing))) {
                boolean few = thing != Thing.MUSICBOX && thing.usualCells() <= Thing.CHERRY.usualCells();
                return String.valueOf(few ? 4 + rng.below(3) : 20 + 2 * rng.below(6));
            }
        }
        return CollectGoals.ALL;
    }

    private void check(EditableLevel level, BoardSketch board) {
        for (Thing thing : order.things()) {
            if (!isIn(level, thing)) {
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

    private static boolean isIn(EditableLevel level, Thing thing) {
        if (thing == Thing.SLIDE) {
            return thing.word().equals(level.get("gravity"));
        }
        if (thing == Thing.TELEPORTS || thing == Thing.SEPARATORS) {
            return !level.list(thing.word()).isEmpty();
        }
        return paints(level, word -> word.name().equals(thing.tileWord().text()));
    }

    private static boolean paintsGems(EditableLevel level) {
        GemKinds gems = level.gems();
        return paints(level, word -> gems.numbers().contains(Numbers.parse(word.text())));
    }

    private static boolean paints(EditableLevel level, Predicate<TileWord> wanted) {
        TileGrid tiles = TileGrid.of(level);
        for (int cell : tiles.cells()) {
            for (TileWord word : tiles.at(cell).writtenWords()) {
                if (wanted.test(word)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean spawns(EditableLevel level, Thing thing) {
        for (Object entry : level.list("spawns")) {
            if (entry instanceof Map<?, ?> spawn
                    && spawn.get("piece") instanceof String piece
                    && new TileWord(piece).name().equals(thing.word())) {
                return true;
            }
        }
        return false;
    }

    private static EditableLevel withMissing(EditableLevel level, String key, Object value) {
        return level.get(key) == null ? level.with(key, value) : level;
    }
}
