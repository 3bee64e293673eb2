package dev.gemfall.client.admin.art;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Which object sets and shop items call each picture by name. */
final class PictureUses {
    private final Map<String, Set<String>> users = new LinkedHashMap<>();

    PictureUses(JsonValue shop, JsonValue sets) {
        for (JsonValue item : shop.children("items")) {
            add(orElse(item.text("sprite"), item.text("id")), orElse(item.text("name"), item.text("id")));
        }
        for (JsonValue set : sets.children("objects")) {
            String user = orElse(set.child("shop").text("name"), set.text("type"));
            add(set.child("shop").text("sprite"), user);
            set.values("levels").forEach(tier -> add(tier.toString(), user));
        }
    }

    Set<String> pictures() {
        return users.keySet();
    }

    /** Between commas; empty if there are none. */
    String usersOf(String picture) {
        return String.join(", ", users.getOrDefault(picture, Set.of()));
    }

    private void add(String picture, String user) {
        if (!picture.isEmpty()) {
            users.computeIfAbsent(picture, name -> new LinkedHashSet<>()).add(user);
        }
    }

    private static String orElse(String text, String fallback) {
        return text.isEmpty() ? fallback : text;
    }
}
