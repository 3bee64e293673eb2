package dev.gemfall.rules.testing;

import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Random level documents: a third plain, and the rest a mix of every kind and feature. */
final class RandomLevels {
    private static final List<String> PLAIN = List.of("#", "-", "_", "77");
    private static final List<String> PIECES = List.of(
            "#",
            "-",
            "_",
            "box",
            "box:3",
            "musicbox",
            "piggy",
            "toy",
            "vase",
            "thriving",
            "coin",
            "button",
            "cherry",
            "acorn",
            "rocket-h",
            "rocket-v",
            "bomb",
            "flyer",
            "multicolor",
            ".+cage",
            ".+bubble",
            ".+plus5",
            ".+plus5+bubble");
    private static final List<String> BIG =
            List.of("container", "container:2", "flasks", "flasks:0,1", "bigtoy", "bigtoy");
    private static final List<String> EXTRAS =
            List.of("grass", "grass:2", "grass+mail", "spread", "spread", "cover", "cover+grass+mail:1x2", "spawner");
    private static final List<String> SPAWNS = List.of("button", "coin", "vase:1", "cherry", "toy", "bomb", "plus5");

    private final SplittableRandom random;

    RandomLevels(SplittableRandom random) {
        this.random = random;
    }

    /** Whatever the checks refuse is painted over, until they pass. */
    Map<String, Object> next() {
        boolean mixed = chance(67);
        String[][] tiles = tiles(side(), side(), mixed);
        Map<String, Object> level = basics();
        if (mixed) {
            addFeatures(level, tiles);
        }
        while (true) {
            level.put(
                    "tiles",
                    Arrays.stream(tiles).map(row -> String.join(" ", row)).toList());
            try {
                return withGoal(level, MatchLevelReader.read(level));
            } catch (BadDocument bad) {
                bad.faults().forEach(fault -> mend(fault, level, tiles));
            }
        }
    }

    private Map<String, Object> basics() {
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("gems", "0-" + (chance(4) ? 1 : random.nextInt(2, 7)));
        level.put("matchLength", chance(80) ? 3 : random.nextInt(4, 6));
        level.put("deal", chance(50));
        level.put("refill", chance(85));
        level.put("onlyMatchingSwaps", chance(85));
        level.put("shuffleWhenStuck", chance(90));
        level.put("points", chance(95) ? 10 : random.nextInt(Integer.MAX_VALUE));
        level.put(chance(80) ? "moves" : "seconds", chance(40) ? 0 : random.nextInt(5, 40));
        level.put("targetScore", chance(70) ? 0 : random.nextInt(5000));
        return level;
    }

    private void addFeatures(Map<String, Object> level, String[][] tiles) {
        level.put("bonuses", chance(70));
        level.put("gravity", chance(50) ? "slide" : "straight");
        level.put("separators", several(5, () -> {
            List<Integer> cell = cell(tiles);
            int down = random.nextInt(2);
            return List.of(cell, List.of(cell.get(0) + 1 - down, cell.get(1) + down));
        }));
        level.put("teleports", several(3, () -> Map.of("from", cell(tiles), "to", cell(tiles))));
        level.put(
                "spawns",
                several(
                        3,
                        () -> Map.of(
                                "piece", any(SPAWNS), "percent", random.nextInt(40), "max", random.nextInt(1, 4))));
    }

    private String[][] tiles(int columns, int rows, boolean mixed) {
        int clutter = random.nextInt(30);
        String[][] tiles = new String[rows][columns];
        for (String[] row : tiles) {
            Arrays.setAll(
                    row,
                    column ->
                            chance(clutter) ? any(mixed ? PIECES : PLAIN) : chance(20) ? "" + random.nextInt(2) : ".");
        }
        for (int big = mixed ? random.nextInt(3) : 0; big > 0; big--) {
            int column = random.nextInt(columns - 1);
            int row = random.nextInt(rows - 1);
            tiles[row][column] = any(BIG);
            tiles[row][column + 1] = "=";
            tiles[row + 1][column] = "=";
            tiles[row + 1][column + 1] = "=";
        }
        for (String[] row : tiles) {
            Arrays.setAll(
                    row,
                    column -> mixed && chance(clutter) && !row[column].equals("-")
                            ? row[column] + "+" + any(EXTRAS)
                            : row[column]);
        }
        return tiles;
    }

    private Map<String, Object> withGoal(Map<String, Object> document, MatchLevel level) {
        List<String> goals = new ArrayList<>(List.of("", "0:" + random.nextInt(1, 60)));
        level.kinds().stream()
                .filter(kind -> kind.goal() != null)
                .forEach(kind -> goals.add(kind.goal() + (chance(50) ? ":all" : ":4")));
        document.put("collect", any(goals));
        try {
            MatchLevelReader.read(document);
        } catch (BadDocument endless) {
            document.remove("collect");
        }
        return document;
    }

    private static void mend(Fault fault, Map<String, Object> level, String[][] tiles) {
        String[] path = fault.path().split("[\\[\\].]+", -1);
        if (path[0].equals("tiles")) {
            tiles[Integer.parseInt(path[1])][Integer.parseInt(path[2])] = ".";
        } else if (level.get(path[0]) instanceof List<?> list && !list.isEmpty()) {
            list.remove(list.size() - 1);
        }
    }

    private List<Object> several(int bound, Supplier<Object> entry) {
        return Stream.generate(entry).limit(random.nextInt(bound)).collect(Collectors.toCollection(ArrayList::new));
    }

    private List<Integer> cell(String[][] tiles) {
        return List.of(random.nextInt(tiles[0].length), random.nextInt(tiles.length));
    }

    private int side() {
        return random.nextInt(3, chance(15) ? 17 : 10);
    }

    private String any(List<String> words) {
        return words.get(random.nextInt(words.size()));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
