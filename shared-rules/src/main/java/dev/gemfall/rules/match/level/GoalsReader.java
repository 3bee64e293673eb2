package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;

/** Reads what wins a level. */
final class GoalsReader {

    private GoalsReader() {}

    static Goals read(FieldReader level, GemKinds gems) {
        Goals goals = new Goals(
                MatchKeys.MOVES.read(level),
                MatchKeys.SECONDS.read(level),
                MatchKeys.TARGET_SCORE.read(level),
                counts(level, MatchKeys.COLLECT.name(), gems, 1),
                starScores(level));
        if (goals.moves() > 0 && goals.seconds() > 0) {
            level.fault("seconds", "A level has a limit on moves or on time, not both.");
        }
        return goals;
    }

    /** Reads pairs such as {@code "0:20, box:all"}. Only goals, which count from 1, may say {@code all}. */
    static List<Goal> counts(FieldReader level, String key, GemKinds gems, int least) {
        List<Goal> goals = new ArrayList<>();
        boolean[] listed = new boolean[CounterIndex.COUNT];
        for (String pair : TextSplitter.list(level.text(key, ""), ',')) {
            List<String> halves = TextSplitter.split(pair, ':');
            int counter = CounterIndex.named(halves.get(0), gems);
            int amount = halves.size() == 2 ? Numbers.parse(halves.get(1)) : Numbers.NOT_A_NUMBER;
            boolean all = least > 0 && halves.size() == 2 && halves.get(1).equals("all");
            if (!all && amount < least) {
                level.fault(
                        key,
                        SpellingHints.quote(pair) + " must be a kind and a count from " + least + ", such as 0:20.");
            } else if (counter == CounterIndex.NONE) {
                level.fault(key, unknown(halves.get(0)));
            } else if (listed[counter]) {
                level.fault(key, SpellingHints.quote(halves.get(0)) + " is listed twice.");
            } else {
                listed[counter] = true;
                goals.add(new Goal(CounterIndex.word(counter, gems), counter, all ? Goal.ALL : amount));
            }
        }
        return List.copyOf(goals);
    }

    private static String unknown(String word) {
        String quoted = SpellingHints.quote(word);
        if (Numbers.parse(word) != Numbers.NOT_A_NUMBER) {
            return quoted + " is not one of this level's gems.";
        }
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.word().equals(word) && kind.goal() != null) {
                return "The goal word for " + quoted + " is " + SpellingHints.quote(kind.goal()) + ".";
            }
        }
        return quoted + " is not a goal word." + SpellingHints.suggestion(word, CounterIndex.words());
    }

    private static List<Integer> starScores(FieldReader level) {
        List<?> scores = MatchKeys.STARS.read(level);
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
