package dev.gemfall.rules.tree;

import java.util.ArrayList;
import java.util.List;

/** Helps the writer of a document who mistyped a word. */
public final class SpellingHints {
    public static final int LONGEST_QUOTE = 40;

    /** In a shorter word, two slips make another word: "lives" is not "moves". */
    private static final int LONG_WORD = 8;

    private static final int SHORTEST_ABBREVIATION = 3;
    private static final int MOST_SUGGESTED = 2;
    private static final int FAR = Integer.MAX_VALUE;

    private SpellingHints() {}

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

    /**
     * A sentence, with a space before it, that names the known word of which this one is a misspelling or an
     * abbreviation. It is empty if there is none, or if several are as likely: no suggestion is better than a wrong one.
     */
    public static String suggestion(String word, List<String> known) {
        String typed = shorten(word);
        List<String> nearest = new ArrayList<>();
        int least = FAR;
        for (String candidate : known) {
            int remoteness = remoteness(typed, candidate);
            if (remoteness < least) {
                least = remoteness;
                nearest.clear();
            }
            if (remoteness == least && least != FAR && !nearest.contains(quote(candidate))) {
                nearest.add(quote(candidate));
            }
        }
        return nearest.isEmpty() || nearest.size() > MOST_SUGGESTED
                ? ""
                : " Did you mean " + String.join(" or ", nearest) + "?";
    }

    /** Whether at most one letter is added, dropped, changed or swapped with the next. */
    public static boolean differByASlip(String a, String b) {
        return Math.abs(a.length() - b.length()) <= 1 && distance(a, b) <= 1;
    }

    /** Slips come first, and then abbreviations. */
    private static int remoteness(String typed, String candidate) {
        int distance = distance(typed, candidate);
        if (distance <= (typed.length() < LONG_WORD ? 1 : 2)) {
            return distance;
        }
        boolean onlyLacksLetters = distance == candidate.length() - typed.length();
        return onlyLacksLetters && abbreviates(typed, candidate) ? FAR - 1 : FAR;
    }

    /** Whether it is the word's beginning, perhaps with the word's last letter: "target", or "cols". */
    private static boolean abbreviates(String typed, String candidate) {
        int alike = 0;
        while (alike < typed.length() && same(typed, alike + 1, candidate, alike + 1)) {
            alike++;
        }
        return alike >= SHORTEST_ABBREVIATION
                && (alike == typed.length()
                        || (alike == typed.length() - 1 && same(typed, typed.length(), candidate, candidate.length())));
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
