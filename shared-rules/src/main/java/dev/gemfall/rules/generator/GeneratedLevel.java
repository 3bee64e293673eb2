package dev.gemfall.rules.generator;

import java.util.Arrays;
import java.util.Map;

/**
 * A level that was made to an order.
 *
 * @param level a valid level document without warnings
 * @param winRate the share of the generator's own games on it that the greedy bot won
 */
public record GeneratedLevel(Map<String, Object> level, double winRate) {
    /** Equal for two levels that a player would take for the same, whatever their names and limits. */
    public Object look() {
        return Arrays.asList(level.get("tiles"), level.get("teleports"), level.get("separators"), level.get("collect"));
    }
}
