package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.setting.SettingsCheck;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Warns of an item for money that the game shows with a padlock and no price, since it holds a booster yet to be taught. */
@Component
record LockedItemCheck(PlayerLevels levels) implements SettingsCheck {
    @Override
    public List<Fault> faults() {
        return List.of();
    }

    @Override
    public List<Fault> warnings(String setting, Map<String, Object> document) {
        if (!setting.equals(ShopSettings.ITEMS.name())) {
            return List.of();
        }
        Map<String, Integer> lessons = levels.lessonLevels();
        return ShopSettings.ITEMS.reader().apply(document).stream()
                .filter(item -> item.money() != null)
                .flatMap(item -> warningOf(item, lessons).stream())
                .toList();
    }

    private static Optional<Fault> warningOf(ShopItem item, Map<String, Integer> lessons) {
        return item.contents().amounts().keySet().stream()
                .filter(asset -> opensAt(asset, lessons) > item.fromLevel())
                .max(Comparator.comparingInt(asset -> opensAt(asset, lessons)))
                .map(asset -> new Fault(
                        item.id() + ".contents." + asset,
                        "Players can buy this item only from level " + opensAt(asset, lessons) + ", which unlocks "
                                + asset + ". Until then they see a padlock and no price."));
    }

    private static int opensAt(String asset, Map<String, Integer> lessons) {
        return Stream.of(Mode.values())
                .flatMap(mode -> mode.lessonsFor(asset).stream())
                .mapToInt(lesson -> lessons.getOrDefault(lesson, 0))
                .max()
                .orElse(0);
    }
}
