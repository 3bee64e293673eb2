package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.PlayOrder;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The order of a game's published levels. A move shows at once; moves made during a save go in the next one. */
final class PlayOrderEditor {
    private final AdminApi api;
    private final String mode;
    private final List<String> ids = new ArrayList<>();
    private final Runnable saved;
    private final Consumer<ApiResponse<?>> refused;

    private String etag;
    private boolean saving;

    PlayOrderEditor(
            AdminApi api, String mode, ApiResponse<PlayOrder> order, Runnable saved, Consumer<ApiResponse<?>> refused) {
        this.api = api;
        this.mode = mode;
        this.saved = saved;
        this.refused = refused;
        etag = order.etag();
        ids.addAll(order.body().levels());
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
        api.request(AdminRoutes.replaceOrder(mode, new PlayOrder().levels(sent)))
                .ifMatch(etag)
                .on("changed_meanwhile", refused)
                .orElse(refused)
                .sendForResponse(answer -> {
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
