package dev.gemfall.rules.generator;

import java.util.Map;

/**
 * @param level a valid level document without warnings
 * @param winRate the share of the generator's own games on it that the greedy bot won
 */
public record GeneratedLevel(Map<String, Object> level, double winRate) {}
