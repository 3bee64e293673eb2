package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A set may have translations of its name under {@code shop} and at its top level, and the former win. */
final class ObjectSetNames {
    private static final String OF_SHOP = "shop.names";
    private static final String OF_SET = "names";

    private ObjectSetNames() {}

    /** Those that players get. */
    static Map<String, Object> read(JsonDraft set) {
        Map<String, Object> names = new JsonValue(set.get(OF_SET)).members();
        JsonValue ofShop = new JsonValue(set.get(OF_SHOP));
        for (String language : ofShop.keys()) {
            if (!ofShop.text(language).isBlank()) {
                names.put(language, ofShop.text(language));
            }
        }
        return names;
    }

    /** Puts all in one place, so that none which was removed shows through from the other. */
    static JsonDraft write(JsonDraft set, @Nullable Object names) {
        return set.with(OF_SET, null).with(OF_SHOP, names);
    }
}
