package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.setting.SettingsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.EconomySettings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Warns if nobody has a reason to buy an {@code extra} in the shop, because it costs less after a loss. */
@Component
record ExtraPriceCheck(Settings settings) implements SettingsCheck {
    @Override
    public List<Fault> faults() {
        return List.of();
    }

    @Override
    public List<Fault> warnings(String setting, Map<String, Object> document) {
        if (!Set.of(ShopSettings.ITEMS.name(), EconomySettings.SETTING.name()).contains(setting)) {
            return List.of();
        }
        boolean isShop = setting.equals(ShopSettings.ITEMS.name());
        List<ShopItem> items = isShop ? ShopSettings.ITEMS.reader().apply(document) : settings.get(ShopSettings.ITEMS);
        int afterALoss = (isShop
                        ? settings.get(EconomySettings.SETTING)
                        : EconomySettings.SETTING.reader().apply(document))
                .priceOfExtra(0);
        return items.stream()
                .filter(item -> item.contents().equals(Contents.of(Input.EXTRA, 1)) && item.price() > afterALoss)
                .map(item -> new Fault(
                        isShop ? item.id() + ".price" : "extraPrice",
                        "An extra costs " + item.price() + " in the shop, but only " + afterALoss + " after a loss."))
                .toList();
    }
}
