package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A checked order for levels. docs/designers/generating.md describes every key. A size, a number of colours or a limit
 * of 0 leaves the choice to the generator.
 *
 * @param things each once, in the order of {@link Thing}
 * @param firstPicture the place in the stock of pictures for the first level; the others take those that follow
 * @param finish a begun level, of which all that is painted or set stays
 * @param retune a level that is to keep its look
 */
public record GenerationOrder(
        int count,
        double winRate,
        List<Thing> things,
        int seed,
        int firstPicture,
        int columns,
        int rows,
        @Nullable Symmetry symmetry,
        int colours,
        int moves,
        @Nullable EditableLevel finish,
        @Nullable EditableLevel retune) {
    public static final int MOST_LEVELS = 100;
    public static final double LEAST_WIN_RATE = 0.05;
    public static final double MOST_WIN_RATE = 0.99;
    public static final int SHORTEST_SIDE = 5;
    public static final int FEWEST_COLOURS = 4;
    public static final int FEWEST_MOVES = 8;
    public static final int MOST_MOVES = 60;

    /** The side of the board that the generator is free to go up to. */
    private static final int ROOMY_SIDE = 11;

    /** Throws {@link BadDocument} with every fault, also for an order that plainly cannot be met. */
    public static GenerationOrder read(@Nullable Object tree) {
        FieldReader fields = FieldReader.of(tree, "An order");
        fields.require("winRate");
        int count = fields.whole("count", 1, 1, MOST_LEVELS);
        double winRate = fields.number("winRate", LEAST_WIN_RATE, LEAST_WIN_RATE, MOST_WIN_RATE);
        List<Thing> things = things(fields);
        int seed = fields.whole("seed", 0, Integer.MIN_VALUE, Integer.MAX_VALUE);
        // Two orders with one seed should not give the same pictures and names.
        Rng rng = new Rng(seed ^ (things + " " + (int) (winRate * 100)).hashCode());
        GenerationOrder order = new GenerationOrder(
                count,
                winRate,
                things,
                seed,
                rng.below(Rng.LARGEST_BOUND),
                fields.whole("columns", 0, SHORTEST_SIDE, Cell.SIDE),
                fields.whole("rows", 0, SHORTEST_SIDE, Cell.SIDE),
                symmetry(fields),
                fields.whole("colours", 0, FEWEST_COLOURS, Gem.MOST_COLOURS),
                moves(fields),
                level(fields, "finish"),
                level(fields, "retune"));
        order.checkTogether(fields);
        fields.finish();
        return order;
    }

    private static List<Thing> things(FieldReader fields) {
        List<Thing> things = new ArrayList<>();
        List<?> words = fields.list("things");
        for (int i = 0; i < words.size(); i++) {
            Thing thing = words.get(i) instanceof String word ? Thing.named(word) : null;
            if (thing == null) {
                fields.fault("things[" + i + "]", whyUnknown(words.get(i)));
            } else if (!things.contains(thing)) {
                things.add(thing);
            }
        }
        Collections.sort(things);
        return List.copyOf(things);
    }

    private static String whyUnknown(@Nullable Object entry) {
        if (!(entry instanceof String word)) {
            return "Must be a word, such as \"box\".";
        }
        String hint = SpellingHints.suggestion(new TileWord(word).name(), Thing.words());
        return SpellingHints.quote(word) + " is not a thing that a level can have."
                + (hint.isEmpty() ? " The things are " + String.join(", ", Thing.words()) + "." : hint);
    }

    private static @Nullable Symmetry symmetry(FieldReader fields) {
        List<String> words = new ArrayList<>();
        for (Symmetry symmetry : Symmetry.values()) {
            words.add(symmetry.word());
        }
        return fields.has("symmetry")
                ? List.of(Symmetry.values()).get(words.indexOf(fields.choice("symmetry", words)))
                : null;
    }

    private static int moves(FieldReader fields) {
        Integer asked = Numbers.whole(fields.raw("moves"));
        if (asked != null && asked > 0 && asked < FEWEST_MOVES) {
            fields.fault(
                    "moves",
                    "In so few moves the luck of the deal decides, so no level keeps to a win rate. Ask for at least "
                            + FEWEST_MOVES + ".");
            return 0;
        }
        return fields.whole("moves", 0, FEWEST_MOVES, MOST_MOVES);
    }

    private static @Nullable EditableLevel level(FieldReader fields, String key) {
        if (!(fields.raw(key) instanceof Map<?, ?> document)) {
            fields.object(key);
            return null;
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        document.forEach((name, value) -> {
            if (value != null) {
                keys.put(String.valueOf(name), value);
            }
        });
        EditableLevel level = new EditableLevel(keys);
        // A begun level may have goals and spawns that only the things yet to be painted will supply.
        boolean begun = key.equals("finish");
        EditableLevel checked = level.with(
                        "collect", begun && level.get("collect") instanceof String ? null : level.get("collect"))
                .with("spawns", begun && level.get("spawns") instanceof List ? null : level.get("spawns"));
        if (level.get("mode") instanceof String mode && !mode.equals(MatchLevel.MODE)) {
            fields.fault(key + ".mode", "The generator makes only board levels, whose mode is \"match\".");
        } else {
            fields.readNested(key, () -> MatchLevelReader.read(checked.keys()));
        }
        return level;
    }

    private void checkTogether(FieldReader fields) {
        if (retune != null) {
            for (String key : List.of("finish", "columns", "rows", "symmetry", "colours")) {
                refuseIf(fields, fields.has(key), key, "Cannot go with retune, which keeps the level's board.");
            }
            refuseIf(
                    fields,
                    !things.isEmpty(),
                    "things",
                    "Retuning adds nothing to a board. To add things, use finish.");
            refuseIf(fields, count > 1, "count", "Retuning gives one level.");
            checkRetunable(retune, fields);
        } else if (finish != null) {
            checkAgainst(finish, fields);
        } else {
            checkRoom(fields);
        }
        EditableLevel given = retune == null ? finish : retune;
        boolean timed = given != null && new LevelContents(given).number("seconds") > 0;
        refuseIf(fields, timed && moves > 0, "moves", "The level has a time limit, so it cannot have one on moves.");
    }

    private static void checkRetunable(EditableLevel level, FieldReader fields) {
        MatchLevel read = LevelReport.of(level).level();
        if (read != null) {
            refuseIf(fields, !read.goals().any(), "retune", "The level has no goal to win. To add one, use finish.");
            read.warnings().forEach(warning -> fields.fault("retune." + warning.path(), warning.message()));
        }
    }

    private void checkAgainst(EditableLevel begun, FieldReader fields) {
        LevelContents contents = new LevelContents(begun);
        TileGrid tiles = TileGrid.of(begun);
        boolean drawn = begun.get("tiles") != null;
        checkAgrees(fields, "columns", columns, drawn || begun.get("columns") != null ? tiles.columns() : 0);
        checkAgrees(fields, "rows", rows, drawn || begun.get("rows") != null ? tiles.rows() : 0);
        checkAgrees(
                fields,
                "colours",
                colours,
                begun.get("gems") == null ? 0 : begun.gems().count());
        checkAgrees(fields, "moves", moves, contents.number("moves"));
        refuseIf(
                fields,
                colours > 0 && colours < contents.coloursNamed(),
                "colours",
                "Is " + colours + ", but the level to finish names a gem that needs " + contents.coloursNamed() + ".");
        refuseIf(
                fields,
                things.contains(Thing.SLIDE) && begun.get("gravity") != null && !contents.has(Thing.SLIDE),
                "things",
                "Has slide, but the level to finish sets another gravity, which is kept.");
    }

    private static void checkAgrees(FieldReader fields, String key, int asked, int begun) {
        refuseIf(
                fields,
                asked > 0 && begun > 0 && asked != begun,
                key,
                "Is " + asked + ", but the level to finish has " + begun + ", which is kept.");
    }

    /** Half of the board must be left for gems to match in. */
    private void checkRoom(FieldReader fields) {
        int room = (columns == 0 ? ROOMY_SIDE : columns) * (rows == 0 ? ROOMY_SIDE : rows) / 2;
        int needed = leastCells();
        refuseIf(
                fields,
                needed > room,
                "things",
                "The board is too small for these things: they need at least " + needed + " cells, and it can spare "
                        + room + ". Ask for fewer things or a larger board.");
    }

    int leastCells() {
        int cells = 0;
        for (Thing thing : things) {
            cells += thing.leastCells();
        }
        return cells;
    }

    private static void refuseIf(FieldReader fields, boolean refused, String key, String reason) {
        if (refused) {
            fields.fault(key, reason);
        }
    }
}
