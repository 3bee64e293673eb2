package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/** An entry of the shop's setting, with the defaults of the keys that it leaves out. */
public record StoredShopItem(String id, String kind, String name, String sprite, int price, JsonValue contents) {
    public static StoredShopItem read(JsonValue entry) {
        Offer stored = new Offer(entry);
        return new StoredShopItem(
                stored.id(),
                stored.kind().isEmpty() ? "booster" : stored.kind(),
                stored.name().isEmpty() ? stored.id() : stored.name(),
                stored.sprite().isEmpty() ? stored.id() : stored.sprite(),
                stored.price(),
                stored.contents());
    }

    public static List<StoredShopItem> readAll(JsonValue shop) {
        return shop.list("items", StoredShopItem::read);
    }

    public boolean isRefill() {
        return kind.equals("lives");
    }
}
