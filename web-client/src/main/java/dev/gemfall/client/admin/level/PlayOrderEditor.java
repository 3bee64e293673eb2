package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.LevelListing;
import dev.gemfall.client.shared.api.model.LevelMove;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** One page of the order of a game's published levels. A move shows at once, and moves are saved one after another. */
final class PlayOrderEditor {
    private final AdminApi api;
    private final String mode;
    private final int first;
    private final int total;
    private final List<String> ids = new ArrayList<>();
    private final Deque<LevelMove> unsaved = new ArrayDeque<>();
    private final IntConsumer saved;
    private final Consumer<ApiResponse<?>> refused;
    private String version;
    private boolean leftPage;

    /** {@code saved} gets the number of the level that moved last, once the server has all moves. */
    PlayOrderEditor(AdminApi api, String mode, LevelListing page, IntConsumer saved, Consumer<ApiResponse<?>> refused) {
        this.api = api;
        this.mode = mode;
        this.saved = saved;
        this.refused = refused;
        first = page.first();
        total = page.total();
        version = page.orderVersion();
        page.items().forEach(level -> ids.add(level.id()));
    }

    List<String> ids() {
        return List.copyOf(ids);
    }

    int numberOf(String id) {
        return first + ids.indexOf(id);
    }

    /** Whether a level has gone to another page, after which this one is out of date and takes no more moves. */
    boolean hasLeftPage() {
        return leftPage;
    }

    /** Tells whether the level moves. */
    boolean move(String id, int number) {
        if (leftPage || number < 1 || number > total || number == numberOf(id)) {
            return false;
        }
        leftPage = number < first || number >= first + ids.size();
        if (!leftPage) {
            ids.remove(id);
            ids.add(number - first, id);
        }
        unsaved.add(new LevelMove().level(id).number(number));
        if (unsaved.size() == 1) {
            save();
        }
        return true;
    }

    private void save() {
        api.request(AdminRoutes.moveLevel(mode, unsaved.getFirst()))
                .ifMatch(version)
                .on("changed_meanwhile", refused)
                .orElse(refused)
                .sendForResponse(answer -> {
                    version = answer.etag();
                    LevelMove done = unsaved.removeFirst();
                    if (unsaved.isEmpty()) {
                        saved.accept(done.number());
                    } else {
                        save();
                    }
                });
    }
}
