package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Says what each level of the endless road should be: how hard, and with which things. */
public final class RoadPlan {
    public static final int CHAPTER_LENGTH = 10;

    /** The win rates of a chapter, in percent. An easy level follows each that is under 65. */
    private static final int[] SAWTOOTH = {92, 78, 55, 92, 72, 42, 92, 80, 70, 28};

    /** A level's rate differs by up to so many points from the one above, so that no two chapters feel the same. */
    private static final int PLAY = 3;

    private static final int EASY = 90;
    private static final int DEMANDING = 75;
    private static final int MOST_THINGS = 3;

    /** Things that are a goal of their own, of which a level has up to three. */
    private static final List<Thing> GOALS = List.of(
            Thing.CHERRY,
            Thing.BOX,
            Thing.GRASS,
            Thing.CAGE,
            Thing.CONTAINER,
            Thing.VASE,
            Thing.MAIL,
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

    /** One hit clears them, so that they alone make no demanding level. */
    private static final List<Thing> QUICK =
            List.of(Thing.COIN, Thing.BUTTON, Thing.CAGE, Thing.BUBBLE, Thing.COVER, Thing.MAIL, Thing.PIGGY);

    /** The seed decides in which order a picture has each so many of its choices of things. */
    private static final int CHOICES_IN_ANY_ORDER = 2;

    /** In the points of a misfit. One thing is clearer than two, which counts twice in an easy level. */
    private static final int COST_OF_A_THING = 12;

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
        int percent = percentOf(number);
        percent += percent > EASY ? rng.below(PLAY + 1) : rng.below(2 * PLAY + 1) - PLAY;

        List<Thing> things = goalsOf(number, taught, seed);
        List<Thing> twists = twists(picture(number, seed), things, rng);
        if (number > 1 && !things.isEmpty() && things.equals(goalsOf(number - 1, taught, seed))) {
            // A gift tells it from the level before.
            twists.add(number % 2 == 0 ? Thing.BOMB : Thing.PLUS5);
        }
        for (Thing twist : among(twists, taught)) {
            if (things.size() < MOST_THINGS && !things.contains(twist)) {
                things.add(twist);
            }
        }
        Collections.sort(things);
        return new GenerationOrder(
                1, percent / 100.0, List.copyOf(things), levelSeed, place(number, seed), 0, 0, null, 0, 0, null, null);
    }

    private static int percentOf(int number) {
        return SAWTOOTH[(number - 1) % CHAPTER_LENGTH];
    }

    private static int place(int number, int seed) {
        return new Rng(~seed).below(Rng.LARGEST_BOUND) + number % (Integer.MAX_VALUE - Rng.LARGEST_BOUND);
    }

    private static Silhouette picture(int number, int seed) {
        return SilhouetteStock.ALL.get(place(number, seed) % SilhouetteStock.ALL.size());
    }

    /** Each time that a picture comes round it has other things, beginning with those that suit it best. */
    private static List<Thing> goalsOf(int number, List<String> taught, int seed) {
        List<PictureFit> choices = choices(picture(number, seed), percentOf(number), taught);
        if (choices.isEmpty()) {
            return new ArrayList<>();
        }
        int round = (number - 1) / SilhouetteStock.ALL.size();
        int turn = new Rng(seed ^ picture(number, seed).name().hashCode()).below(CHOICES_IN_ANY_ORDER);
        int own = round - round % CHOICES_IN_ANY_ORDER + (round + turn) % CHOICES_IN_ANY_ORDER;
        return new ArrayList<>(choices.get(own % choices.size()).things());
    }

    /** The single things and pairs that suit a picture, the best first, and then threes; or all if none does. */
    private static List<PictureFit> choices(Silhouette picture, int percent, List<String> taught) {
        List<Thing> known = among(GOALS, taught);
        if (!taught.contains(Thing.GRASS.word())) {
            known.remove(Thing.MAIL);
        }
        List<PictureFit> fits = new ArrayList<>();
        for (Thing one : known) {
            for (Thing other : known) {
                // Two things with one goal word, or two that are brought down, are one idea twice.
                boolean alike =
                        Objects.equals(one.goal(), other.goal()) || (one.isBroughtDown() && other.isBroughtDown());
                if (one == other || (one.compareTo(other) < 0 && !alike)) {
                    fits.add(new PictureFit(picture, one == other ? List.of(one) : List.of(one, other)));
                }
            }
        }
        int cost = COST_OF_A_THING * (percent > EASY ? 2 : 1);
        fits.sort(Comparator.comparingInt(
                fit -> fit.misfit() + cost * fit.things().size()));
        List<PictureFit> good = new ArrayList<>(fits);
        good.removeIf(fit -> percent < DEMANDING && isQuick(fit.things()));
        good.removeIf(fit -> fit.misfit() > PictureFit.MOST_MISFIT);
        known.removeIf(thing -> !thing.isBroughtDown() || picture.isSplit());
        for (PictureFit fit : List.copyOf(good)) {
            if (fit.things().size() == 2 && Thing.firstOf(known, fit.things()) == null) {
                for (Thing third : known) {
                    List<Thing> three = new ArrayList<>(fit.things());
                    three.add(third);
                    Collections.sort(three);
                    good.add(new PictureFit(picture, three));
                }
            }
        }
        good.removeIf(fit -> fit.misfit() > PictureFit.MOST_MISFIT);
        return good.isEmpty() ? fits : good;
    }

    private static boolean isQuick(List<Thing> things) {
        return QUICK.containsAll(things) || things.equals(List.of(Thing.THRIVING));
    }

    /** What changes how a board plays and is no goal, as far as the picture has a place for it. */
    private static List<Thing> twists(Silhouette picture, List<Thing> goals, Rng rng) {
        List<Thing> twists = new ArrayList<>();
        if (picture.isSplit()) {
            twists.add(Thing.TELEPORTS);
        }
        if (picture.count(Silhouette.FENCED) > 0) {
            twists.add(Thing.SEPARATORS);
        }
        if (picture.count('@') > 0) {
            twists.add(Thing.BLOCK);
        }
        if (picture.count('+') > 0) {
            twists.add(rng.below(2) == 0 ? Thing.PLUS5 : Thing.BOMB);
        }
        if (picture.count('v') > 0 && Thing.firstOf(Thing.SPAWNED, goals) != null && rng.below(3) == 0) {
            twists.add(rng.below(3) == 0 ? Thing.SLIDE : Thing.SPAWNER);
        }
        return twists;
    }

    private static List<Thing> among(List<Thing> things, List<String> taught) {
        List<Thing> known = new ArrayList<>(things);
        known.removeIf(thing -> !taught.contains(thing.word()));
        return known;
    }
}
