package dev.gemfall.rules.pool.level;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A family of objects, of which only members merge.
 *
 * @param sprite its picture in the shop
 * @param retired whether it has left the shop, and so is only its owners'
 * @param tiers the picture of each tier, smallest first
 */
public record ObjectSet(String type, String name, String sprite, int price, boolean retired, List<String> tiers) {
    private static final String TYPE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    private static final int LONGEST_TYPE = 40;

    /** Throws {@link BadDocument} with every fault that the document has. */
    public static ObjectSet read(@Nullable Object document) {
        return readFrom(FieldReader.of(document, "An object set"));
    }

    /** Without the checks that apply only to a new one. */
    public static ObjectSet readStored(Object document) {
        return readFrom(FieldReader.ofStored(document, "An object set"));
    }

    private static ObjectSet readFrom(FieldReader fields) {
        String type = fields.text("type", "");
        if (fields.isNew() && !isType(type)) {
            fields.fault("type", "Must be 1 to " + LONGEST_TYPE + " letters, digits, hyphens or underscores.");
        }
        FieldReader shop = fields.object("shop");
        ObjectSet set = new ObjectSet(
                type,
                shop.text("name", type),
                shop.text("sprite", ""),
                shop.whole("price", 0, 0, 1_000_000_000),
                shop.flag("retired", false),
                tiers(fields));
        // The server reads these.
        fields.object("names");
        shop.object("names");
        shop.refuseUnknownKeys();
        fields.finish();
        return set;
    }

    private static List<String> tiers(FieldReader fields) {
        List<String> pictures = new ArrayList<>();
        List<?> entries = fields.list("levels");
        for (int tier = 0; tier < entries.size(); tier++) {
            if (entries.get(tier) instanceof String picture) {
                pictures.add(picture);
            } else {
                fields.fault("levels[" + tier + "]", "Must be the path of a picture.");
            }
        }
        if (entries.isEmpty()) {
            fields.fault("levels", "Must name a picture for each tier, smallest first.");
        }
        return pictures;
    }

    private static boolean isType(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (TYPE_LETTERS.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= LONGEST_TYPE;
    }

    /** Whether everybody has it, newcomers too. */
    public boolean isFree() {
        return price == 0 && !retired;
    }
}
