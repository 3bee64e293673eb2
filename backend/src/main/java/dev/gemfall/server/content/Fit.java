package dev.gemfall.server.content;

import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.ListedLevel;
import dev.gemfall.server.level.StoredLevel;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.skin.Artwork;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Checks that levels, settings and pictures fit each other. */
@Component
class Fit {
    private final LevelCatalogue levels;
    private final OwnedSets sets;
    private final Artwork art;

    Fit(LevelCatalogue levels, OwnedSets sets, Artwork art) {
        this.levels = levels;
        this.sets = sets;
        this.art = art;
    }

    /** Throws {@link BadDocument} unless each game has a level, and a newcomer could start every one. */
    void checkLevels() {
        Kit kit = sets.freeKit();
        List<Fault> faults = new ArrayList<>();
        for (String mode : StoredLevel.MODES) {
            List<ListedLevel> listed = levels.list().ofMode(mode);
            if (listed.isEmpty()) {
                faults.add(new Fault("", "It would leave no " + mode + " level to play."));
            }
            for (ListedLevel level : listed) {
                try {
                    if (level.outline().tiers() > 0) {
                        levels.revision(level.revisionId()).level().with(kit);
                    }
                } catch (BadDocument unplayable) {
                    faults.add(
                            new Fault("", "It would break the level " + level.id() + ". " + unplayable.getMessage()));
                }
            }
        }
        if (!faults.isEmpty()) {
            throw new BadDocument(faults);
        }
    }

    /** What an admin should know of a setting's valid document. */
    List<Fault> warnings(String setting, Map<String, Object> document) {
        List<Fault> warnings = new ArrayList<>(missingPictures(setting, document));
        if (setting.equals(Listing.SETS.setting())) {
            int fewest = levels.fewestTiers();
            Listing.SETS.entries(document).stream()
                    .map(ObjectSet::read)
                    .filter(set -> !set.retired() && set.tiers().size() < fewest)
                    .forEach(set -> warnings.add(new Fault(
                            set.type() + ".levels",
                            "Every level needs at least " + fewest + " tiers, so the shop does not offer this set.")));
        }
        return warnings;
    }

    /** Warns of each picture that a setting's valid document names, and the server lacks. */
    private List<Fault> missingPictures(String setting, Map<String, Object> document) {
        Map<String, String> named = new LinkedHashMap<>();
        if (setting.equals(Listing.SHOP.setting())) {
            Listing.SHOP
                    .entries(document)
                    .forEach(item -> named.put(
                            Listing.SHOP.idOf(item) + ".sprite",
                            Objects.toString(item.get("sprite"), Listing.SHOP.idOf(item))));
        } else if (setting.equals(Listing.SETS.setting())) {
            Listing.SETS.entries(document).stream().map(ObjectSet::read).forEach(set -> {
                named.put(set.type() + ".shop.sprite", set.sprite());
                for (int tier = 0; tier < set.tiers().size(); tier++) {
                    named.put(set.type() + ".levels[" + tier + "]", set.tiers().get(tier));
                }
            });
        }
        Set<String> pictures = art.pictureNames();
        named.values().removeIf(pictures::contains);
        return named.entrySet().stream()
                .map(missing -> new Fault(
                        missing.getKey(),
                        "No picture is named \"" + missing.getValue()
                                + "\", so a stand-in shows until you upload one."))
                .toList();
    }
}
