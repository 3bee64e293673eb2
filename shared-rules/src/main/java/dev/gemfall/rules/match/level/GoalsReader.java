package dev.gemfall.rules.match.level;

import dev.gemfall.rules.tree.Fields;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.rules.tree.Words;
import java.util.ArrayList;
import java.util.List;

/** Reads what wins a level. */
final class GoalsReader {
    private GoalsReader() {}

    static Goals read(Fields level, GemKinds gems) {
        return new Goals(
                level.whole("moves", 0, 0, Integer.MAX_VALUE),
                level.whole("targetScore", 0, 0, Integer.MAX_VALUE),
                counts(level, "collect", gems, 1),
                starScores(level));
    }

    /** Reads pairs such as {@code "0:20, 3:15"}. */
    static List<Goal> counts(Fields level, String key, GemKinds gems, int least) {
        List<Goal> goals = new ArrayList<>();
        for (String pair : Words.list(level.text(key, ""), ',')) {
            List<String> halves = Words.split(pair, ':');
            int counter = Counters.named(halves.get(0), gems);
            int amount = halves.size() == 2 ? Numbers.parse(halves.get(1)) : Numbers.NOT_A_NUMBER;
            if (amount < least) {
                level.fault(
                        key, Spelling.quote(pair) + " must be a kind and a count from " + least + ", such as 0:20.");
            } else if (counter == Counters.UNKNOWN) {
                level.fault(key, Spelling.quote(halves.get(0)) + " is not one of this level's gems.");
            } else if (isListed(counter, goals)) {
                level.fault(key, Spelling.quote(halves.get(0)) + " is listed twice.");
            } else {
                goals.add(new Goal(Counters.word(counter, gems), counter, amount));
            }
        }
        return List.copyOf(goals);
    }

    private static boolean isListed(int counter, List<Goal> goals) {
        for (Goal goal : goals) {
            if (goal.counter() == counter) {
                return true;
            }
        }
        return false;
    }

    private static List<Integer> starScores(Fields level) {
        List<?> scores = level.list("stars");
        if (scores.isEmpty()) {
            return List.of();
        }
        Integer second = Numbers.whole(scores.get(0));
        Integer third = scores.size() == 2 ? Numbers.whole(scores.get(1)) : null;
        if (second == null || third == null || second < 0 || third < second) {
            level.fault("stars", "Must be two rising scores, for the second and third star, such as [2000, 3500].");
            return List.of();
        }
        return List.of(second, third);
    }
}
