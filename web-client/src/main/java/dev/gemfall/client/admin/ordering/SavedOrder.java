package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.shared.api.model.GenerationRequest;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Storage;
import java.util.List;
import java.util.Map;

/** The browser's note of its latest order and what was done with it, so that the page can be left and reloaded. */
final class SavedOrder {
    private static final String KEY = "gemfall.admin.order";

    private final Storage storage;
    private final Json json;
    private JsonValue note;

    SavedOrder(Storage storage, Json json) {
        this.storage = storage;
        this.json = json;
        note = json.read(storage.get(KEY));
    }

    /** Empty if there is none. */
    String job() {
        return note.text("job");
    }

    GenerationRequest request() {
        return new GenerationRequest(note.child("request"));
    }

    /** The indexes of the levels, in the order of their chapter. */
    List<Integer> picked() {
        return note.list("picked", JsonValue::asInteger);
    }

    /** The id under which a level was published, or empty. */
    String publishedAs(int index) {
        return note.child("published").text(String.valueOf(index));
    }

    void begin(String job, GenerationRequest request) {
        save(new JsonValue(Map.of("job", job)).with("request", request.json()));
    }

    void pick(List<Integer> indexes) {
        save(note.with("picked", indexes));
    }

    /** The ids are those of the picked levels, which are then picked no longer. */
    void published(List<String> ids) {
        List<Integer> picked = picked();
        JsonValue published = note.child("published");
        for (int place = 0; place < picked.size(); place++) {
            published = published.with(String.valueOf(picked.get(place)), ids.get(place));
        }
        save(note.with("published", published).with("picked", null));
    }

    void forget() {
        note = new JsonValue(null);
        storage.remove(KEY);
    }

    private void save(JsonValue changed) {
        note = changed;
        storage.put(KEY, json.write(note.members()));
    }
}
