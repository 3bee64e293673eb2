package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.admin.form.StoredShopItem;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.level.ObjectSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Which object sets, shop items, areas and tasks call each picture by name. */
final class PictureUses {
    private final Map<String, Set<String>> users = new LinkedHashMap<>();

    PictureUses(JsonValue shop, JsonValue sets, JsonValue garden) {
        StoredShopItem.readAll(shop).forEach(item -> add(item.sprite(), item.name()));
        for (Object document : sets.values("objects")) {
            ObjectSet set = ObjectSet.read(document);
            add(set.sprite(), set.name());
            set.tiers().forEach(tier -> add(tier, set.name()));
        }
        for (StoredGarden.Area area : StoredGarden.read(garden).areas()) {
            area.pictures().forEach(picture -> add(picture, "the area “" + area.name() + "”"));
            area.tasks()
                    .forEach(task ->
                            task.pictures().forEach(picture -> add(picture, "the task “" + task.name() + "”")));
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
}
