package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Rng;
import java.util.ArrayList;
import java.util.List;

/** What a game will drop, for whoever designs its level. */
public final class DropForecast {
    /** So many twins. {@code set} is a place in the game's list of sets. */
    public record Batch(int set, int tier, int objects) {}

    private DropForecast() {}

    /** By set, and then by tier. Another seed deals the same amounts to other sets. */
    public static List<Batch> of(PlayablePoolLevel rules, int seed) {
        Rng rng = new Rng(seed);
        int[][] counts = new int[rules.sets().size()][rules.tiers()];
        for (DropChooser.Drop drop : DropChooser.of(rules.level(), counts.length, rng)) {
            counts[drop.set()][drop.tier()]++;
        }
        List<Batch> batches = new ArrayList<>();
        for (int set = 0; set < counts.length; set++) {
            for (int tier = 0; tier < rules.tiers(); tier++) {
                if (counts[set][tier] > 0) {
                    batches.add(new Batch(set, tier, counts[set][tier]));
                }
            }
        }
        return batches;
    }
}
