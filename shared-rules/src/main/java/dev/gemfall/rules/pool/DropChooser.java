package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Decides what drops. An object of tier t weighs 2^t, which merging keeps, and a <em>family</em> is objects of one set
 * that weigh just enough to merge away to nothing. Only whole families drop, so any order of merges empties the pool.
 */
final class DropChooser {
    /** Each tier should be this common, compared with the one below it. */
    private static final double RARER = 0.6;

    /** An object that has yet to drop. {@code set} is a place in the game's list of sets. */
    record Drop(int set, int tier) {
        boolean isTwinOf(Drop other) {
            return set == other.set && tier == other.tier;
        }
    }

    private DropChooser() {}

    /** In the order of dropping. The first two are twins, so that there is something to do at once. */
    static List<Drop> of(PoolLevel level, int sets, Rng rng) {
        int families = chooseFamilies(level, sets);
        List<Integer> setOrder = new ArrayList<>();
        for (int set = 0; set < sets; set++) {
            setOrder.add(set);
        }
        shuffle(setOrder, rng);

        // Largest first, each into the lightest family: powers of two then always fit.
        int[] amounts = amounts(level, families);
        int[] weights = new int[families];
        List<Drop> drops = new ArrayList<>();
        for (int tier = amounts.length - 1; tier >= 0; tier--) {
            for (int left = amounts[tier]; left > 0; left--) {
                int family = lightest(weights);
                weights[family] += 1 << tier;
                drops.add(new Drop(setOrder.get(family % sets), tier));
            }
        }
        shuffle(drops, rng);
        leadWithTwins(drops);
        return drops;
    }

    /** Prefers the most tiers, then the most sets, then the mix nearest to the ideal one. */
    private static int chooseFamilies(PoolLevel level, int sets) {
        double ideal = level.objects() * idealWeight(level.lastDroppedTier()) / level.familyWeight();
        int best = 0;
        double bestMerit = Double.NEGATIVE_INFINITY;
        for (int families = 1; families * level.smallestFamily() <= level.objects(); families++) {
            if (families * level.familyWeight() >= level.objects()) {
                double merit = 1e6 * tiersIn(amounts(level, families))
                        + 1e3 * Math.min(families, sets)
                        - Math.abs(families - ideal);
                if (merit > bestMerit) {
                    bestMerit = merit;
                    best = families;
                }
            }
        }
        return best;
    }

    /** Starts with the largest objects only, and splits one into two until there are enough. */
    private static int[] amounts(PoolLevel level, int families) {
        int top = level.lastDroppedTier();
        int[] amounts = new int[top + 1];
        amounts[top] = families * level.smallestFamily();
        int splits = level.objects() - amounts[top];
        for (int split = 0; split < splits; split++) {
            // The first splits go straight down, each adding a tier.
            int tier = split < top ? top - split : tierToSplit(amounts);
            amounts[tier]--;
            amounts[tier - 1] += 2;
        }
        return amounts;
    }

    /** The tier that is most over its share and can spare one; failing that the largest, which yields most. */
    private static int tierToSplit(int[] amounts) {
        int chosen = 0;
        double greatestExcess = 0;
        double share = 1;
        for (int tier = 1; tier < amounts.length; tier++) {
            share *= RARER;
            double excess = amounts[tier] > 1 ? amounts[tier] / share : amounts[tier];
            if (excess > 0 && excess >= greatestExcess) {
                greatestExcess = excess;
                chosen = tier;
            }
        }
        return chosen;
    }

    private static double idealWeight(int lastDroppedTier) {
        double objects = 0;
        double weight = 0;
        double share = 1;
        for (int tier = 0; tier <= lastDroppedTier; tier++) {
            objects += share;
            weight += share * (1 << tier);
            share *= RARER;
        }
        return weight / objects;
    }

    private static int tiersIn(int[] amounts) {
        int tiers = 0;
        for (int amount : amounts) {
            tiers += amount > 0 ? 1 : 0;
        }
        return tiers;
    }

    private static int lightest(int[] weights) {
        int lightest = 0;
        for (int family = 1; family < weights.length; family++) {
            lightest = weights[family] < weights[lightest] ? family : lightest;
        }
        return lightest;
    }

    private static void leadWithTwins(List<Drop> drops) {
        for (int second = 1; second < drops.size(); second++) {
            for (int first = 0; first < second; first++) {
                if (drops.get(first).isTwinOf(drops.get(second))) {
                    Collections.swap(drops, 0, first);
                    Collections.swap(drops, 1, second);
                    return;
                }
            }
        }
    }

    private static void shuffle(List<?> list, Rng rng) {
        for (int last = list.size() - 1; last > 0; last--) {
            Collections.swap(list, last, rng.below(last + 1));
        }
    }
}
