package dev.gemfall.server.economy.shop;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Something that can be bought.
 *
 * @param contents what one of it adds; empty for a refill, which adds the lives that are missing
 */
record ShopItem(String id, Kind kind, String name, String sprite, int price, Contents contents) {
    static final String SET_PREFIX = "set-";
    private static final Pattern ID = Pattern.compile("(?!" + SET_PREFIX + ")[a-z0-9-]{1,40}");

    enum Kind {
        @JsonProperty("booster")
        BOOSTER,
        @JsonProperty("bundle")
        BUNDLE,
        @JsonProperty("lives")
        LIVES,
        @JsonProperty("set")
        SET
    }

    static ShopItem of(ObjectSet set) {
        Contents contents = Contents.of(LedgerAssets.ofSet(set.type()), 1);
        return new ShopItem(SET_PREFIX + set.type(), Kind.SET, set.name(), set.sprite(), set.price(), contents);
    }

    /** Throws {@link BadDocument} with every fault that the document has. */
    static List<ShopItem> readAll(Object document) {
        FieldReader fields = FieldReader.of(document, "The shop");
        Map<String, ShopItem> items = new LinkedHashMap<>();
        for (FieldReader entry : fields.objects("items")) {
            ShopItem item = read(entry);
            if (items.put(item.id(), item) != null) {
                entry.fault("id", "Another item has this id.");
            }
        }
        fields.finish();
        return List.copyOf(items.values());
    }

    private static ShopItem read(FieldReader entry) {
        String id = entry.text("id", "");
        if (!ID.matcher(id).matches()) {
            entry.fault("id", "Must be 1 to 40 small letters, digits or hyphens, and not begin with set-.");
        }
        Kind kind = Kind.valueOf(
                entry.choice("kind", List.of("booster", "bundle", "lives")).toUpperCase(Locale.ROOT));
        Contents contents = Contents.read(entry.object("contents"));
        if (contents.isEmpty() != (kind == Kind.LIVES)) {
            entry.fault(
                    "contents",
                    kind == Kind.LIVES ? "A refill holds nothing else." : "Must name a booster and its amount.");
        }
        if (!entry.has("price")) {
            entry.fault("price", "Every item needs a price.");
        }
        String name = entry.text("name", id);
        String sprite = entry.text("sprite", id);
        int price = entry.whole("price", 1, 1, LedgerAssets.LARGEST_AMOUNT);
        entry.refuseUnknownKeys();
        return new ShopItem(id, kind, name, sprite, price, contents);
    }
}
