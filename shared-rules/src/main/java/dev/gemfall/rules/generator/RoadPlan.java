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
    private static final int HARD = 50;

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

    /** Further goals, which go with any other. One that is listed twice comes twice as often. */
    private static final List<Thing> SUPPORTING = List.of(
            Thing.BOX,
            Thing.BOX,
            Thing.BOX,
            Thing.BOX,
            Thing.GRASS,
            Thing.GRASS,
            Thing.GRASS,
            Thing.GRASS,
            Thing.CAGE,
            Thing.CAGE,
            Thing.BUBBLE,
            Thing.COVER,
            Thing.VASE,
            Thing.THRIVING);

    /** What changes how a board plays, and is no goal. */
    private static final List<Thing> TWISTS = List.of(
            Thing.BLOCK,
            Thing.BLOCK,
            Thing.BLOCK,
            Thing.SEPARATORS,
            Thing.SEPARATORS,
            Thing.TELEPORTS,
            Thing.TELEPORTS,
            Thing.SLIDE,
            Thing.SPAWNER,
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
        if (!taught.contains(Thing.GRASS.word())) {
            leading.remove(Thing.MAIL);
        }
        if (!leading.isEmpty()) {
            // They take turns, and skip one now and then, so that none keeps its place in the sawtooth.
            int turn = number % leading.size() + (leading.size() > 2 ? number / (leading.size() * CHAPTER_LENGTH) : 0);
            things.add(leading.get((turn + new Rng(seed).below(LEADING.size())) % leading.size()));
        }
        if (percent < EASY || rng.below(3) == 0) {
            addOne(things, among(SUPPORTING, taught), rng);
        }
        if (percent < HARD && rng.below(5) < 2) {
            addOne(things, among(SUPPORTING, taught), rng);
        } else if (rng.below(3) == 0) {
            List<Thing> twists = among(TWISTS, taught);
            if (Thing.firstOf(Thing.SPAWNED, things) == null) {
                // These two matter only to pieces that fall.
                twists.removeAll(List.of(Thing.SPAWNER, Thing.TELEPORTS));
            }
            addOne(things, twists, rng);
        }
        Collections.sort(things);
        int picture = new Rng(~seed).below(Rng.LARGEST_BOUND) + number % Rng.LARGEST_BOUND;
        return new GenerationOrder(
                1, percent / 100.0, List.copyOf(things), levelSeed, picture, 0, 0, null, 0, 0, null, null);
    }

    private static void addOne(List<Thing> things, List<Thing> choices, Rng rng) {
        for (Thing thing : things) {
            // Two walls, or two lattices, blur into each other.
            choices.removeIf(choice -> choice == thing
                    || (!CellPattern.of(thing).isEmpty()
                            && CellPattern.of(choice).equals(CellPattern.of(thing))));
        }
        if (!choices.isEmpty()) {
            things.add(choices.get(rng.below(choices.size())));
        }
    }

    private static List<Thing> among(List<Thing> things, List<String> taught) {
        List<Thing> known = new ArrayList<>(things);
        known.removeIf(thing -> !taught.contains(thing.word()));
        return known;
    }
}
