package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Says what each level of the endless road should be: how hard, and with which things. */
public final class RoadPlan {
    public static final int CHAPTER_LENGTH = 10;

    /** The win rates of a chapter, in percent. An easy level follows each that is under 65. */
    private static final int[] SAWTOOTH = {92, 78, 55, 92, 72, 42, 92, 80, 70, 28};

    /** A level's rate differs by up to so many points from the one above, so that no two chapters feel the same. */
    private static final int PLAY = 3;

    private static final int EASY = 90;

    /** Things that are a goal of their own, of which each level has one. */
    private static final List<Thing> LEADING = List.of(
            Thing.GRASS,
            Thing.CHERRY,
            Thing.CAGE,
            Thing.CONTAINER,
            Thing.VASE,
            Thing.MAIL,
            Thing.BOX,
            Thing.TOY,
            Thing.BUBBLE,
            Thing.FLASKS,
            Thing.COIN,
            Thing.SPREAD,
            Thing.THRIVING,
            Thing.ACORN,
            Thing.COVER,
            Thing.MUSICBOX,
            Thing.BUTTON,
            Thing.BIGTOY,
            Thing.PIGGY);

    /** Things that go with any other. One that is listed twice comes twice as often. */
    private static final List<Thing> SUPPORTING = List.of(
            Thing.BOX,
            Thing.BOX,
            Thing.BOX,
            Thing.BOX,
            Thing.GRASS,
            Thing.GRASS,
            Thing.GRASS,
            Thing.CAGE,
            Thing.CAGE,
            Thing.BUBBLE,
            Thing.BUBBLE,
            Thing.COVER,
            Thing.COVER,
            Thing.VASE,
            Thing.COIN,
            Thing.THRIVING,
            Thing.BLOCK,
            Thing.BLOCK,
            Thing.SEPARATORS,
            Thing.TELEPORTS,
            Thing.SLIDE,
            Thing.SPAWNER,
            Thing.PLUS5);

    private RoadPlan() {}

    /**
     * The order for one level.
     *
     * @param number of the level among the boards of the road, from 1
     * @param taught names as in {@code introduces}; those that are no things to paint are passed over
     */
    public static GenerationOrder orderFor(int number, List<String> taught, int seed) {
        if (number < 1) {
            throw new IllegalArgumentException("The road's levels count from 1, not " + number);
        }
        int levelSeed = new Rng(seed).state() + number;
        Rng rng = new Rng(levelSeed);
        int percent = SAWTOOTH[(number - 1) % CHAPTER_LENGTH];
        percent += percent > EASY ? rng.below(PLAY + 1) : rng.below(2 * PLAY + 1) - PLAY;

        List<Thing> things = new ArrayList<>();
        List<Thing> leading = among(LEADING, taught);
        if (!leading.isEmpty()) {
            // One step more in each round, so that a thing does not keep its place in the sawtooth.
            int skipped = leading.size() > 2 ? number / (leading.size() * CHAPTER_LENGTH) : 0;
            things.add(
                    leading.get(Math.floorMod(number + skipped + new Rng(seed).below(LEADING.size()), leading.size())));
        }
        List<Thing> supporting = among(SUPPORTING, taught);
        for (int more = percent > EASY ? rng.below(2) : 1 + rng.below(3) / 2; more > 0; more--) {
            supporting.removeAll(things);
            if (!supporting.isEmpty()) {
                things.add(supporting.get(rng.below(supporting.size())));
            }
        }
        Collections.sort(things);
        return new GenerationOrder(1, percent / 100.0, List.copyOf(things), levelSeed, 0, 0, null, 0, 0, null, null);
    }

    private static List<Thing> among(List<Thing> things, List<String> taught) {
        List<Thing> known = new ArrayList<>(things);
        known.removeIf(thing -> !taught.contains(thing.word()));
        return known;
    }
}
