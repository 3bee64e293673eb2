package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.tree.Key;
import dev.gemfall.rules.tree.Key.ValueType;
import dev.gemfall.rules.tree.KeyList;
import java.util.List;

/**
 * The keys of a match level, in the order in which an export writes them. The readers, the importer, the editor and the
 * embedded board all follow this list. Stored levels are read with these ranges, so a range may widen but never narrow.
 */
public final class MatchKeys {
    private static final int MAX = Integer.MAX_VALUE;
    private static final KeyList OF_ENTRIES = new KeyList();
    private static final KeyList KEYS = new KeyList();

    public static final Key<String> PIECE = OF_ENTRIES.text("piece", ValueType.WORD, "");
    public static final Key<Integer> PERCENT = OF_ENTRIES.whole("percent", 0, 0, 100);
    public static final Key<Integer> MOST = OF_ENTRIES.whole("max", Cell.SIDE * Cell.SIDE, 1, MAX);
    public static final Key<List<?>> FROM = OF_ENTRIES.list("from", ValueType.NUMBERS);
    public static final Key<List<?>> TO = OF_ENTRIES.list("to", ValueType.NUMBERS);

    public static final Key<String> MODE = KEYS.choice("mode", List.of(MatchLevel.MODE));
    public static final Key<String> NAME = KEYS.text("name", ValueType.TEXT, "");
    public static final Key<String> CHAPTER = KEYS.text("chapter", ValueType.TEXT, "");
    public static final Key<String> INTRODUCES = KEYS.text("introduces", ValueType.WORDS, "");
    public static final Key<String> GEMS = KEYS.text("gems", ValueType.RANGES, "0-5");
    public static final Key<Integer> MOVES = KEYS.whole("moves", 0, 0, MAX);
    public static final Key<Integer> SECONDS = KEYS.whole("seconds", 0, 0, 24 * 60 * 60);
    public static final Key<Integer> TARGET_SCORE = KEYS.whole("targetScore", 0, 0, MAX);
    public static final Key<String> COLLECT = KEYS.text("collect", ValueType.WORDS, "");
    public static final Key<List<?>> STARS = KEYS.list("stars", ValueType.NUMBERS);
    public static final Key<Boolean> DEAL = KEYS.flag("deal", true);
    public static final Key<Boolean> BONUSES = KEYS.flag("bonuses", false);
    public static final Key<Boolean> ONLY_MATCHING_SWAPS = KEYS.flag("onlyMatchingSwaps", true);
    public static final Key<Boolean> REFILL = KEYS.flag("refill", true);
    public static final Key<Boolean> SHUFFLE_WHEN_STUCK = KEYS.flag("shuffleWhenStuck", true);
    public static final Key<String> GRAVITY = KEYS.choice("gravity", List.of("straight", "slide"));
    public static final Key<Integer> MATCH_LENGTH = KEYS.whole("matchLength", 3, 3, 5);
    public static final Key<Integer> POINTS = KEYS.whole("points", 10, 0, MAX);
    public static final Key<Integer> SEED = KEYS.whole("seed", 0, Integer.MIN_VALUE, MAX);
    public static final Key<Integer> COLUMNS = KEYS.whole("columns", 8, Cell.SHORTEST_SIDE, Cell.SIDE);
    public static final Key<Integer> ROWS = KEYS.whole("rows", 8, Cell.SHORTEST_SIDE, Cell.SIDE);
    public static final Key<List<?>> TILES = KEYS.list("tiles", ValueType.ROWS);
    public static final Key<List<?>> SPAWNS = KEYS.list("spawns", ValueType.OBJECTS, PIECE, PERCENT, MOST);
    public static final Key<List<?>> TELEPORTS = KEYS.list("teleports", ValueType.OBJECTS, FROM, TO);
    public static final Key<List<?>> SEPARATORS = KEYS.list("separators", ValueType.CELL_PAIRS);
    public static final Key<Integer> SWAPS = KEYS.whole("swaps", 0, 0, MAX);
    public static final Key<Integer> SCORE = KEYS.whole("score", 0, 0, MAX);
    public static final Key<String> CLEARED = KEYS.text("cleared", ValueType.WORDS, "");

    /** The keys above decide how a game goes. Those below are only for its view. */
    public static final List<Key<?>> OF_RULES = KEYS.toList();

    public static final Key<Boolean> PAUSED = KEYS.flag("paused", false);
    public static final Key<Boolean> CONTROLLABLE = KEYS.flag("controllable", true);
    public static final Key<Double> SWAP_TIME = KEYS.number("swapTime", 0.15, 0, 60);
    public static final Key<Double> CLEAR_TIME = KEYS.number("clearTime", 0.2, 0, 60);
    public static final Key<Double> FALL_TIME = KEYS.number("fallTime", 0.12, 0, 60);
    public static final Key<String> PICK_ACTION = KEYS.text("pickAction", ValueType.TEXT, "Jump");
    public static final Key<String> BACKGROUND = KEYS.text("background", ValueType.TEXT, "#10141CB0");
    public static final Key<String> HIGHLIGHT = KEYS.text("highlight", ValueType.TEXT, "#FFFFFF50");
    static final List<Key<String>> SOUNDS = List.of(
            sound("swap"), sound("match"), sound("noMatch"), sound("shuffle"), sound("win"), sound("outOfMoves"));
    static final List<Key<String>> MESSAGES = List.of(
            message("match", "Match"),
            message("score", "Score"),
            message("chain", ""),
            message("settled", ""),
            message("shuffle", ""),
            message("win", "Level Complete"),
            message("outOfMoves", "Out of Moves"));

    public static final List<Key<?>> ALL = KEYS.toList();

    private MatchKeys() {}

    private static Key<String> sound(String occasion) {
        return KEYS.text(occasion + "Sound", ValueType.TEXT, "");
    }

    private static Key<String> message(String occasion, String fallback) {
        return KEYS.text(occasion + "Message", ValueType.TEXT, fallback);
    }
}
