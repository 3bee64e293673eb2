package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The order of a game's published levels. A move shows at once; moves made during a save go in the next one. */
final class PlayOrderEditor {
    private final AdminApi api;
    private final String route;
    private final List<String> ids = new ArrayList<>();
    private final Runnable saved;
    private final Consumer<Answer> refused;

    private String etag;
    private boolean saving;

    PlayOrderEditor(AdminApi api, String route, Answer order, Runnable saved, Consumer<Answer> refused) {
        this.api = api;
        this.route = route;
        this.saved = saved;
        this.refused = refused;
        etag = order.etag();
        order.body().values("levels").forEach(id -> ids.add(String.valueOf(id)));
    }

    List<String> ids() {
        return List.copyOf(ids);
    }

    /** Tells whether the level moved. */
    boolean move(String id, int place) {
        if (place < 0 || place >= ids.size() || place == ids.indexOf(id)) {
            return false;
        }
        ids.remove(id);
        ids.add(place, id);
        if (!saving) {
            save();
        }
        return true;
    }

    private void save() {
        List<String> sent = ids();
        saving = true;
        api.put(route)
                .body(Map.of("levels", sent))
                .ifMatch(etag)
                .on("changed_meanwhile", refused)
                .orElse(refused)
                .send(answer -> {
                    saving = false;
                    etag = answer.etag();
                    if (sent.equals(ids)) {
                        saved.run();
                    } else {
                        save();
                    }
                });
    }
}
