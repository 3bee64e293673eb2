package dev.gemfall.server.economy.shop;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.time.Window;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Something that can be bought.
 *
 * @param price in coins; 0 if it is sold for {@code money}
 * @param contents what one of it adds; empty for a refill, which adds the lives that are missing
 * @param limit how many each player may buy: in each round if the window repeats, and otherwise in all
 */
record ShopItem(
        String id,
        Kind kind,
        ContentName name,
        String sprite,
        int price,
        @Nullable MoneyPrice money,
        Contents contents,
        Window window,
        int fromLevel,
        @Nullable Integer limit) {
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

    static ShopItem of(ShopObjectSet listed) {
        ObjectSet set = listed.set();
        Contents contents = Contents.of(LedgerAssets.ofSet(set.type()), 1);
        return new ShopItem(
                SET_PREFIX + set.type(),
                Kind.SET,
                listed.name(),
                set.sprite(),
                set.price(),
                null,
                contents,
                Window.ALWAYS,
                1,
                null);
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
        Contents contents = kind == Kind.LIVES ? Contents.readAny(entry.object("contents")) : Contents.readPrize(entry);
        if (kind == Kind.LIVES && !contents.isEmpty()) {
            entry.fault("contents", "A refill holds nothing else.");
        }
        Integer limit = entry.has("limit") ? entry.whole("limit", 1, 1, LedgerAssets.LARGEST_AMOUNT) : null;
        MoneyPrice money = entry.has("money") ? MoneyPrice.read(entry.object("money")) : null;
        if (money != null && kind == Kind.LIVES) {
            entry.fault(
                    "money",
                    "A refill may be worth nothing once it has been paid for. Sell a bundle of lives instead.");
        }
        if (money == null && limit == null && contents.has(LedgerAssets.COINS)) {
            entry.fault(
                    "limit", "An item that holds coins needs a limit, or players could buy coins with coins for ever.");
        }
        if (entry.has("price") == (money != null)) {
            entry.fault(
                    "price",
                    money == null
                            ? "Every item needs a price."
                            : "An item is sold for coins or for money, not for both.");
        }
        ContentName name = ContentName.read(entry.text("name", id), entry);
        String sprite = entry.text("sprite", id);
        int price = entry.whole("price", 0, 1, LedgerAssets.LARGEST_AMOUNT);
        ShopItem item = new ShopItem(
                id,
                kind,
                name,
                sprite,
                price,
                money,
                contents,
                Window.read(entry),
                PlayerLevels.readFromLevel(entry),
                limit);
        entry.refuseUnknownKeys();
        return item;
    }

    boolean isBoughtSingly() {
        return kind == Kind.LIVES || holdsASet();
    }

    /** Whether buying one can leave the player no reason, or no right, to buy another. */
    boolean canRunOut() {
        return limit != null || holdsASet();
    }

    boolean sharesASetWith(Contents other) {
        return contents.amounts().keySet().stream().filter(LedgerAssets::isSet).anyMatch(other::has);
    }

    private boolean holdsASet() {
        return contents.amounts().keySet().stream().anyMatch(LedgerAssets::isSet);
    }
}
