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

    /** Half of a surrogate pair, whether typed or left by the cut, is replaced: UTF-8 could not carry the message. */
    public static String shorten(String word) {
        String cut = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "…" : word;
        StringBuilder whole = new StringBuilder();
        for (int i = 0; i < cut.length(); i++) {
            char letter = cut.charAt(i);
            if (i + 1 < cut.length() && Character.isSurrogatePair(letter, cut.charAt(i + 1))) {
                whole.append(letter).append(cut.charAt(++i));
            } else {
                whole.append(Character.isSurrogate(letter) ? '\uFFFD' : letter);
            }
        }
        return whole.toString();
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

    /** Whether at most one letter is added, dropped, changed or swapped with the next. */
    public static boolean differByASlip(String a, String b) {
        return Math.abs(a.length() - b.length()) <= 1 && distance(a, b) <= 1;
    }

    /** How many letters must be added, dropped, changed or swapped with the next, blind to letter case. */
    private static int distance(String a, String b) {
        int[] before = new int[b.length() + 1];
        int[] last = before;
        for (int i = 0; i <= a.length(); i++) {
            int[] costs = new int[b.length() + 1];
            for (int j = 0; j < costs.length; j++) {
                costs[j] = i == 0 || j == 0
                        ? i + j
                        : Math.min(last[j - 1] + (same(a, i, b, j) ? 0 : 1), Math.min(last[j], costs[j - 1]) + 1);
                if (i > 1 && j > 1 && same(a, i, b, j - 1) && same(a, i - 1, b, j)) {
                    costs[j] = Math.min(costs[j], before[j - 2] + 1);
                }
            }
            before = last;
            last = costs;
        }
        return last[b.length()];
    }

    /** Letters count from 1. */
    private static boolean same(String a, int i, String b, int j) {
        return lower(a.charAt(i - 1)) == lower(b.charAt(j - 1));
    }

    private static int lower(char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }
}
