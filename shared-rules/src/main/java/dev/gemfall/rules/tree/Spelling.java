package dev.gemfall.rules.tree;

import java.util.List;

/** Helps the writer of a document who mistyped a word. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 40;

    private Spelling() {}

    /** The word in quotes, cut short if it would swamp a message. */
    public static String quote(String word) {
        return '"' + shorten(word) + '"';
    }

    public static String shorten(String word) {
        return word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "…" : word;
    }

    /** A sentence, with a space before it, that names the known word nearest to this one; empty if none is near. */
    public static String suggestion(String word, List<String> known) {
        String typed = shorten(word);
        String nearest = null;
        int least = 2 * (typed.length() / 2 + 2);
        for (String candidate : known) {
            // A word that begins alike is nearer than one that merely has as many letters in common.
            boolean beginsAlike = typed.length() >= 4 && candidate.startsWith(typed.substring(0, 4));
            int distance = 2 * distance(typed, candidate) - (beginsAlike ? 3 : 0);
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return nearest == null ? "" : " Did you mean " + quote(nearest) + "?";
    }

    /** Levenshtein distance, blind to letter case. */
    private static int distance(String a, String b) {
        int[] costs = new int[b.length() + 1];
        for (int j = 0; j < costs.length; j++) {
            costs[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j < costs.length; j++) {
                int replace = diagonal + (lower(a.charAt(i - 1)) == lower(b.charAt(j - 1)) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replace, Math.min(costs[j], costs[j - 1]) + 1);
            }
        }
        return costs[b.length()];
    }

    private static int lower(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }
}
