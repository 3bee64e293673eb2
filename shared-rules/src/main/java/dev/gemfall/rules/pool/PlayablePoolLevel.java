package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.pool.physics.PoolDimensions;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A pool level with the config and the object sets that it is played with. */
public record PlayablePoolLevel(PoolLevel level, PoolConfig config, List<ObjectSet> sets) implements Level {
    /** With more, twins would be too rare to be fun. */
    private static final int MOST_SETS = 8;

    /** The level with the default config and one set that has no pictures. */
    public static PlayablePoolLevel of(PoolLevel level) {
        ObjectSet plain =
                new ObjectSet("plain", "", "", 0, false, Collections.nCopies(PoolDimensions.LAST_TIER + 1, ""));
        return new PlayablePoolLevel(level, PoolConfig.DEFAULT, List.of(plain));
    }

    /** Leaves out the sets that have too few tiers. */
    @Override
    public PlayablePoolLevel with(Kit kit) {
        PlayablePoolLevel playable = with(kit, PoolConfig::read, ObjectSet::read);
        level.checkTime(playable.config);
        return playable;
    }

    @Override
    public PlayablePoolLevel withStored(Kit kit) {
        return with(kit, PoolConfig::readStored, ObjectSet::readStored);
    }

    private PlayablePoolLevel with(
            Kit kit, Function<Object, PoolConfig> readConfig, Function<Object, ObjectSet> readSet) {
        PoolConfig chosen = kit.config() == null ? PoolConfig.DEFAULT : readConfig.apply(kit.config());
        List<ObjectSet> usable = new ArrayList<>();
        for (Object document : kit.sets()) {
            ObjectSet set = readSet.apply(document);
            if (set.tiers().size() >= tiers() && usable.size() < MOST_SETS) {
                usable.add(set);
            }
        }
        if (usable.isEmpty()) {
            throw new BadDocument(
                    "maxObjectLevel", "No object set at hand has the " + tiers() + " levels that this needs.");
        }
        return new PlayablePoolLevel(level, chosen, usable);
    }

    @Override
    public PoolGame start(int seed, Stakes stakes, List<Event> events) {
        return new PoolGame(new PoolState(this, seed, events));
    }

    @Override
    public String mode() {
        return PoolLevel.MODE;
    }

    @Override
    public @Nullable String name() {
        return level.name();
    }

    @Override
    public List<Fault> warnings() {
        return List.of();
    }

    @Override
    public boolean isTimed() {
        return level.isTimed();
    }

    @Override
    public int tiers() {
        return level.lastTier() + 1;
    }

    @Override
    public boolean costsLife() {
        return level.type() != PoolLevel.Type.ONBOARDING;
    }

    @Override
    public boolean isEndless() {
        return level.type() == PoolLevel.Type.RANDOM;
    }

    @Override
    public boolean paysForStars() {
        return false;
    }

    /**
     * The seconds that must be left of the level's own time for two and for three stars: a quarter and a half of those
     * that waiting for the drops leaves.
     */
    public int secondsLeftFor(int stars) {
        return (int) Math.ceil((level.seconds() - level.secondsOfDrops(config)) * (stars - 1) / 4);
    }
}
