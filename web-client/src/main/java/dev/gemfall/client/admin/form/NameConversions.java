package dev.gemfall.client.admin.form;

import dev.gemfall.rules.tree.Slugs;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Makes one kind of name from another. */
public final class NameConversions {
    private static final int LONGEST_ID = 40;
    private static final int WIDEST_NUMBER = 12;

    private NameConversions() {}

    /** Such as {@code tea-party} for "Tea Party!". */
    public static String id(String name) {
        return String.join("-", TextSplitter.list(Slugs.of(name.toLowerCase(Locale.ROOT), LONGEST_ID), '-'));
    }

    /** A file's name without its extension. */
    public static String stem(String file) {
        int dot = file.lastIndexOf('.');
        return dot <= 0 ? file : file.substring(0, dot);
    }

    /** The name, with a number after it if it is taken. */
    public static String unused(String name, Predicate<String> taken) {
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = name + "-" + number;
        }
        return free;
    }

    /** Sorts names as people do, with 2 before 10. */
    public static String sortKey(String name) {
        StringBuilder key = new StringBuilder();
        int digits = 0;
        for (char letter : (name.toLowerCase(Locale.ROOT) + " ").toCharArray()) {
            if (digits > 0 && !isDigit(letter)) {
                key.insert(key.length() - digits, "0".repeat(Math.max(0, WIDEST_NUMBER - digits)));
            }
            digits = isDigit(letter) ? digits + 1 : 0;
            key.append(letter);
        }
        return key.toString();
    }

    /** A message with the keys that it names as their labels. A key whose label is empty stays. */
    static String withLabels(String message, Map<String, String> labels) {
        List<String> keys = new ArrayList<>(labels.keySet());
        // One key may begin with another.
        keys.sort(Comparator.comparing(key -> -key.length()));
        String reworded = message;
        for (String key : keys) {
            String label = labels.getOrDefault(key, "");
            reworded = label.isEmpty() ? reworded : reworded.replace(key, "“" + label + "”");
        }
        return reworded;
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }
}
