package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Numbers the things that a game counts: first the gems, by colour, then the goal words. */
public final class CounterIndex {
    /** For a kind that counts for no goal, or a word that names nothing. */
    public static final int NONE = -1;

    private static final List<String> GOAL_WORDS = goalWords();
    private static final List<List<Kind>> KINDS = kindsByGoal();
    private static final int[] BY_KIND_INDEX = countersByKind();

    public static final int COUNT = Gem.MOST_COLOURS + GOAL_WORDS.size();

    private CounterIndex() {}

    public static String word(int counter, GemKinds gems) {
        return counter < Gem.MOST_COLOURS ? String.valueOf(gems.number(counter)) : name(counter);
    }

    /** The same in every level: a gem goes by its colour, from 0, whatever its tile number. */
    public static String name(int counter) {
        return counter < Gem.MOST_COLOURS ? String.valueOf(counter) : GOAL_WORDS.get(counter - Gem.MOST_COLOURS);
    }

    public static int of(Kind kind) {
        return BY_KIND_INDEX[KindCatalogue.indexOf(kind)];
    }

    /** The counter of a thing on the board. */
    public static int ofThing(int thing) {
        return PackedThing.isGem(thing) ? PackedThing.colour(thing) : BY_KIND_INDEX[PackedThing.kindIndex(thing)];
    }

    public static int ofGoalWord(String word) {
        int index = GOAL_WORDS.indexOf(word);
        return index < 0 ? NONE : Gem.MOST_COLOURS + index;
    }

    /** The kinds that count for a goal word; none for a gem. */
    public static List<Kind> kinds(int counter) {
        return counter < Gem.MOST_COLOURS ? List.of() : KINDS.get(counter - Gem.MOST_COLOURS);
    }

    static List<String> words() {
        return GOAL_WORDS;
    }

    static int named(String word, GemKinds gems) {
        int colour = gems.colourOf(Numbers.parse(word));
        return colour == Gem.NO_COLOUR ? ofGoalWord(word) : colour;
    }

    private static List<String> goalWords() {
        List<String> words = new ArrayList<>();
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.goal() != null && !words.contains(kind.goal())) {
                words.add(kind.goal());
            }
        }
        return words;
    }

    private static int[] countersByKind() {
        List<Kind> kinds = KindCatalogue.kinds();
        int[] counters = new int[kinds.size()];
        for (int index = 0; index < counters.length; index++) {
            String goal = kinds.get(index).goal();
            counters[index] = goal == null ? NONE : ofGoalWord(goal);
        }
        return counters;
    }

    private static List<List<Kind>> kindsByGoal() {
        List<List<Kind>> byGoal = new ArrayList<>();
        for (String word : GOAL_WORDS) {
            List<Kind> kinds = new ArrayList<>(KindCatalogue.kinds());
            kinds.removeIf(kind -> !word.equals(kind.goal()));
            byGoal.add(List.copyOf(kinds));
        }
        return byGoal;
    }
}
