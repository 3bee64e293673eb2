package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.DocumentKey.ValueType;
import dev.gemfall.rules.tree.DocumentKeyList;
import java.util.List;

/**
 * The keys of a match level, in the order in which an export writes them. The readers, the importer, the editor and the
 * embedded board all follow this list. Stored levels are read with these ranges, so a range may widen but never narrow.
 */
public final class MatchKeys {
    private static final int MAX = Integer.MAX_VALUE;
    private static final DocumentKeyList OF_ENTRIES = new DocumentKeyList();
    private static final DocumentKeyList KEYS = new DocumentKeyList();

    public static final DocumentKey<String> PIECE = OF_ENTRIES.text("piece", ValueType.WORD, "");
    public static final DocumentKey<Integer> PERCENT = OF_ENTRIES.whole("percent", 0, 0, 100);
    public static final DocumentKey<Integer> MOST = OF_ENTRIES.whole("max", Cell.SIDE * Cell.SIDE, 1, MAX);
    public static final DocumentKey<List<?>> FROM = OF_ENTRIES.list("from", ValueType.NUMBERS);
    public static final DocumentKey<List<?>> TO = OF_ENTRIES.list("to", ValueType.NUMBERS);

    public static final DocumentKey<String> MODE = KEYS.choice("mode", List.of(MatchLevel.MODE));
    public static final DocumentKey<String> NAME = KEYS.text("name", ValueType.TEXT, "");
    public static final DocumentKey<List<?>> NAMES = KEYS.names("names");
    public static final DocumentKey<String> CHAPTER = KEYS.text("chapter", ValueType.TEXT, "");
    public static final DocumentKey<List<?>> CHAPTER_NAMES = KEYS.names("chapterNames");
    public static final DocumentKey<String> INTRODUCES = KEYS.text("introduces", ValueType.WORDS, "");
    public static final DocumentKey<String> GEMS = KEYS.text("gems", ValueType.RANGES, "0-5");
    public static final DocumentKey<Integer> MOVES = KEYS.whole("moves", 0, 0, MAX);
    public static final DocumentKey<Integer> SECONDS = KEYS.whole("seconds", 0, 0, 24 * 60 * 60);
    public static final DocumentKey<Integer> TARGET_SCORE = KEYS.whole("targetScore", 0, 0, MAX);
    public static final DocumentKey<String> COLLECT = KEYS.text("collect", ValueType.WORDS, "");
    public static final DocumentKey<List<?>> STARS = KEYS.list("stars", ValueType.NUMBERS);
    public static final DocumentKey<Boolean> DEAL = KEYS.flag("deal", true);
    public static final DocumentKey<Boolean> BONUSES = KEYS.flag("bonuses", false);
    public static final DocumentKey<Boolean> ONLY_MATCHING_SWAPS = KEYS.flag("onlyMatchingSwaps", true);
    public static final DocumentKey<Boolean> REFILL = KEYS.flag("refill", true);
    public static final DocumentKey<Boolean> SHUFFLE_WHEN_STUCK = KEYS.flag("shuffleWhenStuck", true);
    public static final DocumentKey<String> GRAVITY = KEYS.choice("gravity", List.of("straight", "slide"));
    public static final DocumentKey<Integer> MATCH_LENGTH = KEYS.whole("matchLength", 3, 3, 5);
    public static final DocumentKey<Integer> POINTS = KEYS.whole("points", 10, 0, MAX);
    public static final DocumentKey<Integer> SEED = KEYS.whole("seed", 0, Integer.MIN_VALUE, MAX);
    public static final DocumentKey<Integer> COLUMNS = KEYS.whole("columns", 8, Cell.SHORTEST_SIDE, Cell.SIDE);
    public static final DocumentKey<Integer> ROWS = KEYS.whole("rows", 8, Cell.SHORTEST_SIDE, Cell.SIDE);
    public static final DocumentKey<List<?>> TILES = KEYS.list("tiles", ValueType.ROWS);
    public static final DocumentKey<List<?>> SPAWNS = KEYS.list("spawns", ValueType.OBJECTS, PIECE, PERCENT, MOST);
    public static final DocumentKey<List<?>> TELEPORTS = KEYS.list("teleports", ValueType.OBJECTS, FROM, TO);
    public static final DocumentKey<List<?>> SEPARATORS = KEYS.list("separators", ValueType.CELL_PAIRS);
    public static final DocumentKey<Integer> SWAPS = KEYS.whole("swaps", 0, 0, MAX);
    public static final DocumentKey<Integer> SCORE = KEYS.whole("score", 0, 0, MAX);
    public static final DocumentKey<String> CLEARED = KEYS.text("cleared", ValueType.WORDS, "");

    /** The keys above decide how a game goes. Those below are only for its view. */
    public static final List<DocumentKey<?>> OF_RULES = KEYS.toList();

    public static final DocumentKey<Boolean> PAUSED = KEYS.flag("paused", false);
    public static final DocumentKey<Boolean> CONTROLLABLE = KEYS.flag("controllable", true);
    public static final DocumentKey<Double> SWAP_TIME = KEYS.number("swapTime", 0.15, 0, 60);
    public static final DocumentKey<Double> CLEAR_TIME = KEYS.number("clearTime", 0.2, 0, 60);
    public static final DocumentKey<Double> FALL_TIME = KEYS.number("fallTime", 0.12, 0, 60);
    public static final DocumentKey<String> PICK_ACTION = KEYS.text("pickAction", ValueType.TEXT, "Jump");
    public static final DocumentKey<String> BACKGROUND = KEYS.text("background", ValueType.TEXT, "#10141CB0");
    public static final DocumentKey<String> HIGHLIGHT = KEYS.text("highlight", ValueType.TEXT, "#FFFFFF50");
    static final List<DocumentKey<String>> SOUNDS = List.of(
            sound("swap"), sound("match"), sound("noMatch"), sound("shuffle"), sound("win"), sound("outOfMoves"));
    static final List<DocumentKey<String>> MESSAGES = List.of(
            message("match", "Match"),
            message("score", "Score"),
            message("chain", ""),
            message("settled", ""),
            message("shuffle", ""),
            message("win", "Level Complete"),
            message("outOfMoves", "Out of Moves"));

    public static final List<DocumentKey<?>> ALL = KEYS.toList();

    private MatchKeys() {}

    private static DocumentKey<String> sound(String occasion) {
        return KEYS.text(occasion + "Sound", ValueType.TEXT, "");
    }

    private static DocumentKey<String> message(String occasion, String fallback) {
        return KEYS.text(occasion + "Message", ValueType.TEXT, fallback);
    }
}
