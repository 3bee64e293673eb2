package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * A level in small steps from easy to hard, which all look alike. A step adds a layer to cells that belong
 * together, and raises the goals that have a count.
 */
final class DifficultySteps {
    private static final int PERCENT_FOR_A_STEP = 4;
    private static final int STEPS_DOWN = 22;

    /** An added goal of gems starts where it begins to matter, and ends where no limit would do. */
    private static final int FEWEST_GEMS = 15;

    private static final int MOST_GEMS = 240;

    private final EditableLevel level;
    private final EditableLevel fixed;
    private final boolean byRows;
    private final List<EditableLevel> steps = new ArrayList<>();
    private int start;

    /**
     * @param fixed what its designer has painted and set, which no step changes
     * @param eachWay the most steps from the level as it is
     * @param byRows whether to change whole rows and to leave the figures of grass alone, which is coarser but tidier
     */
    DifficultySteps(EditableLevel level, EditableLevel fixed, int eachWay, boolean byRows) {
        this.byRows = byRows;
        this.level = level;
        this.fixed = fixed;
        addSteps(-1, Math.min(eachWay, STEPS_DOWN));
        start = steps.size();
        steps.add(level);
        addSteps(1, eachWay);
    }

    int size() {
        return steps.size();
    }

    /** Where the level is as it was given. */
    int start() {
        return start;
    }

    EditableLevel get(int step) {
        return steps.get(step);
    }

    /** Goes on past the hardest step, with a goal of gems that grows by so many at a time. */
    void addGemGoal(Rng rng, int growth) {
        EditableLevel hardest = steps.get(steps.size() - 1);
        List<String> free = new ArrayList<>();
        level.gems().numbers().forEach(gem -> free.add(String.valueOf(gem)));
        free.removeAll(CollectGoals.words(level));
        String gem = free.isEmpty() ? null : free.get(rng.below(free.size()));
        for (int amount = FEWEST_GEMS; gem != null && amount <= MOST_GEMS; amount += growth * (1 + amount / 60)) {
            List<CollectGoals.Pair> goals = CollectGoals.read(hardest);
            goals.add(new CollectGoals.Pair(gem, String.valueOf(amount)));
            steps.add(CollectGoals.with(hardest, goals));
        }
    }

    /** Goes on below the easiest step, with goals that ask for ever less than all. */
    void addPartialGoals(int most) {
        EditableLevel easiest = steps.get(0);
        MatchLevel read = MatchLevelReader.read(easiest.keys());
        MatchState opening = new MatchState(read);
        new MoveResolver(opening).start(1);
        for (int step = 1; step <= Math.min(most, STEPS_DOWN); step++) {
            List<CollectGoals.Pair> goals = CollectGoals.read(easiest);
            for (int i = 0; i < goals.size(); i++) {
                Goal goal = read.goals().collect().get(i);
                if (goal.amount() == Goal.ALL && isOurs(goals.get(i))) {
                    int all = opening.left(goal);
                    goals.set(
                            i,
                            new CollectGoals.Pair(
                                    goal.word(), String.valueOf(Math.max(1, Math.min(all - 1, scaled(all, -step))))));
                }
            }
            addIfNew(-1, CollectGoals.with(easiest, goals));
        }
    }

    private void addSteps(int direction, int most) {
        List<String> endless = endlessGoals();
        EditableLevel layered = level;
        for (int step = 1; step <= most; step++) {
            layered = withLayerChanged(layered, direction);
            List<CollectGoals.Pair> goals = CollectGoals.read(level);
            for (int i = 0; i < goals.size(); i++) {
                CollectGoals.Pair goal = goals.get(i);
                int amount = Numbers.parse(goal.amount());
                if (amount > 0 && isOurs(goal) && (direction < 0 || endless.contains(goal.word()))) {
                    goals.set(i, new CollectGoals.Pair(goal.word(), String.valueOf(scaled(amount, direction * step))));
                }
            }
            EditableLevel next = goals.equals(CollectGoals.read(level)) ? layered : CollectGoals.with(layered, goals);
            if (level.get("targetScore") instanceof Number score
                    && score.intValue() > 0
                    && fixed.get("targetScore") == null) {
                next = next.with("targetScore", scaled(score.intValue(), direction * step));
            }
            if (!next.equals(level)) {
                addIfNew(direction, next);
            }
        }
    }

    private void addIfNew(int direction, EditableLevel next) {
        if (steps.isEmpty() || !next.equals(steps.get(direction < 0 ? 0 : steps.size() - 1))) {
            steps.add(direction < 0 ? 0 : steps.size(), next);
            start += direction < 0 ? 1 : 0;
        }
    }

    /** Those that the board never runs out of, and for which the rules therefore refuse {@code all}. */
    private List<String> endlessGoals() {
        List<String> words = CollectGoals.words(level);
        words.removeIf(word -> !LevelReport.of(
                        CollectGoals.with(level, List.of(new CollectGoals.Pair(word, CollectGoals.ALL))))
                .hasFaultIn(CollectGoals.KEY));
        return words;
    }

    private boolean isOurs(CollectGoals.Pair goal) {
        return !CollectGoals.words(fixed).contains(goal.word());
    }

    /**
     * Thickens the thinnest cells nearest to the foot of the board, or thins the thickest furthest from it. Cells that
     * are equally far change together, which keeps the symmetry and makes a gradient.
     */
    private EditableLevel withLayerChanged(EditableLevel before, int direction) {
        TileGrid tiles = TileGrid.of(before);
        TileGrid painted = TileGrid.of(fixed);
        boolean centred = isSameUpsideDown(tiles);
        List<Runnable> changes = new ArrayList<>();
        int first = Integer.MAX_VALUE;
        for (int cell : tiles.cells()) {
            for (TileWord word : tiles.at(cell).writtenWords()) {
                Thing thing = word.isSign() ? null : Thing.named(word.name());
                if (thing == null
                        || thing.mostLayers() == 1
                        || (byRows && thing == Thing.GRASS)
                        || !painted.at(cell).equals(Tile.PLAIN)) {
                    continue;
                }
                int layers = thing.layersOf(word) + direction;
                int distance = (byRows ? 0 : Math.abs(2 * Cell.column(cell) - tiles.columns() + 1))
                        + Math.abs(2 * Cell.row(cell) - (centred ? 1 : 2) * (tiles.rows() - 1));
                int turn = direction * (layers * Cell.SIDE * Cell.SIDE + distance);
                if (layers >= 1 && layers <= thing.mostLayers() && turn <= first) {
                    if (turn < first) {
                        changes.clear();
                    }
                    first = turn;
                    changes.add(() -> tiles.set(cell, tiles.at(cell).with(thing.withLayers(layers))));
                }
            }
        }
        changes.forEach(Runnable::run);
        return changes.isEmpty() ? before : tiles.into(before);
    }

    private static boolean isSameUpsideDown(TileGrid tiles) {
        for (int cell : tiles.cells()) {
            int opposite = Cell.at(tiles.columns() - 1, tiles.rows() - 1) - cell;
            if (tiles.at(cell).equals(Tile.HOLE) != tiles.at(opposite).equals(Tile.HOLE)) {
                return false;
            }
        }
        return true;
    }

    private static int scaled(int amount, int steps) {
        return Math.max(1, Numbers.cappedSum(0, amount * (100.0 + PERCENT_FOR_A_STEP * steps) / 100 + 0.5));
    }
}
