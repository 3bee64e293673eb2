package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NameField;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** An object set, with the document that games are started with. */
public record ShopObjectSet(ObjectSet set, ContentName name, Object document) {
    /** A set's document as players' apps get it, with its name in the request's language. */
    public static Map<String, Object> forPlayers(Object document) {
        FieldReader set = FieldReader.ofStored(document, "A set");
        return withName(document, written -> nameOf(written, set));
    }

    public static Map<String, Object> withoutTranslations(Object document) {
        return withName(document, written -> written);
    }

    private static Map<String, Object> withName(Object document, Function<String, Object> name) {
        Map<String, Object> set = NameField.withoutTranslations((Map<?, ?>) document);
        if (set.get("shop") instanceof Map<?, ?> entry) {
            Map<String, Object> shop = NameField.withoutTranslations(entry);
            shop.computeIfPresent(NameField.NAME.key(), (key, written) -> name.apply(written.toString()));
            set.put("shop", shop);
        }
        return set;
    }

    /** The key {@code names} may stand beside the set's type, as a level's and an item's do, or beside its name. */
    private static ContentName nameOf(String written, FieldReader set) {
        return ContentName.read(written, set.object("shop")).or(ContentName.read(written, set));
    }

    boolean isFree() {
        return set.isFree();
    }

    /** Throws {@link BadDocument} with every fault that the document has. */
    static List<ShopObjectSet> readAll(Object document) {
        FieldReader fields = FieldReader.of(document, "The object sets");
        Map<String, ShopObjectSet> sets = new LinkedHashMap<>();
        List<?> entries = fields.list("objects");
        for (int i = 0; i < entries.size(); i++) {
            String path = "objects[" + i + "]";
            Object entry = entries.get(i);
            fields.readNested(path, () -> {
                ObjectSet set = ObjectSet.read(entry);
                FieldReader keys = FieldReader.of(entry, path);
                ContentName name = nameOf(set.name(), keys);
                keys.check();
                // Left out by mistake, it would give the set to every player.
                if (!keys.object("shop").has("price")) {
                    fields.fault(path + ".shop.price", "Every set needs a price. With 0, every player has it.");
                }
                if (sets.put(set.type(), new ShopObjectSet(set, name, entry)) != null) {
                    fields.fault(path + ".type", "Another set has this type.");
                }
            });
        }
        if (sets.size() == entries.size() && sets.values().stream().noneMatch(ShopObjectSet::isFree)) {
            fields.fault(
                    "objects", "One set must be free and not retired, or new players would have nothing to play with.");
        }
        fields.finish();
        return List.copyOf(sets.values());
    }
}
