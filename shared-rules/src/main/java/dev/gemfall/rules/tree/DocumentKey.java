package dev.gemfall.rules.tree;

import java.util.List;
import java.util.function.BiFunction;

/**
 * One key of a document: what it is called, how its value is written, and how that value is read.
 *
 * @param fallback the value when the key is left out
 * @param members the keys of each entry, if the type is {@link ValueType#OBJECTS}
 */
public record DocumentKey<T>(
        String name, ValueType type, T fallback, List<DocumentKey<?>> members, BiFunction<FieldReader, T, T> reader) {
    /** How a value is written. */
    public enum ValueType {
        NUMBER,
        FLAG,
        /** A name or a path, whose letter case is the writer's. */
        TEXT,
        /** One of the game's own words. */
        WORD,
        /** The game's words between commas, such as {@code 0:20, box:all}. */
        WORDS,
        /** Numbers and ranges, such as {@code 10-15, 20}. */
        RANGES,
        /** A list of numbers, such as a cell's {@code [column, row]}. */
        NUMBERS,
        /** A list whose entries are two cells each. */
        CELL_PAIRS,
        /** A list of the rows of a board, each one string. */
        ROWS,
        OBJECTS,
        /** An object with a name for each language, such as {@code {"de": "Garten"}}. */
        NAMES
    }

    /** A bad value is noted as a fault on the fields, and read as the fallback. */
    public T read(FieldReader fields) {
        return read(fields, fallback);
    }

    public T read(FieldReader fields, T otherFallback) {
        return reader.apply(fields, otherFallback);
    }
}
