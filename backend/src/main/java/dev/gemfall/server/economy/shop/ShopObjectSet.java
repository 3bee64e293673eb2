package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An object set, with the document that games are given. */
record ShopObjectSet(ObjectSet set, Object document) {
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
                // Left out by mistake, it would give the set to every player.
                if (!FieldReader.of(entry, path).object("shop").has("price")) {
                    fields.fault(path + ".shop.price", "Every set needs a price. With 0, every player has it.");
                }
                if (sets.put(set.type(), new ShopObjectSet(set, entry)) != null) {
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
