package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.setting.SettingsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Checks that the object sets which something gives exist. It does so for the shop's items itself. */
@Component
public record GivenSetsCheck(Settings settings) implements SettingsCheck {
    @Override
    public List<Fault> faults() {
        List<ShopItem> items = settings.get(ShopSettings.ITEMS);
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(index -> faultsOf(items.get(index).contents()).stream()
                        .map(fault -> fault.within("items[" + index + "]")))
                .toList();
    }

    /** With paths that begin with {@code contents}. */
    public List<Fault> faultsOf(Contents contents) {
        List<String> given =
                contents.amounts().keySet().stream().filter(LedgerAssets::isSet).toList();
        if (given.isEmpty()) {
            return List.of();
        }
        List<String> known = settings.get(ShopSettings.SETS).stream()
                .map(listed -> LedgerAssets.ofSet(listed.set().type()))
                .toList();
        return given.stream()
                .filter(asset -> !known.contains(asset))
                .map(asset -> new Fault(
                        "contents." + SpellingHints.shorten(asset),
                        "There is no such object set." + SpellingHints.suggestion(asset, known)))
                .toList();
    }
}
