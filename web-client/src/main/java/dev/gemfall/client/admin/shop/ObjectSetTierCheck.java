package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** How many tiers each published level of the pool needs of an object set. */
record ObjectSetTierCheck(List<Integer> tiers) {
    static void load(AdminApi api, Consumer<ObjectSetTierCheck> then) {
        api.fetchLevels(PoolLevel.MODE, levels -> then.accept(of(levels)));
    }

    static ObjectSetTierCheck of(List<AdminLevel> levels) {
        return new ObjectSetTierCheck(levels.stream()
                .filter(level -> level.status().equals("published"))
                .map(level -> Objects.requireNonNull(level.published()).tree())
                .map(document -> PlayablePoolLevel.of(PoolLevel.read(document)).tiers())
                .toList());
    }

    int levelsFor(int tiersOfSet) {
        return (int) tiers.stream().filter(needed -> needed <= tiersOfSet).count();
    }

    /** Empty if a set of so many tiers can be played in every level. */
    String warningFor(int tiersOfSet) {
        int playable = levelsFor(tiersOfSet);
        if (playable == tiers.size()) {
            return "";
        }
        return playable == 0
                ? "Too few tiers for any level, so the shop does not offer it."
                : "Enough tiers for only " + playable + " of the " + tiers.size() + " levels.";
    }
}
