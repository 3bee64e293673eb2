package dev.gemfall.rules.tree;

import java.util.ArrayList;
import java.util.List;

/** Splits text without regular expressions, which would add their whole engine to the JavaScript. */
public final class TextSplitter {
    private TextSplitter() {}

    /** Every part between separators, trimmed; empty parts are kept. */
    public static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + 1) {
            parts.add(text.substring(start, end).trim());
        }
        parts.add(text.substring(start).trim());
        return parts;
    }

    /** The parts that are not empty. */
    public static List<String> list(String text, char separator) {
        List<String> parts = split(text, separator);
        parts.removeIf(String::isEmpty);
        return parts;
    }
}
