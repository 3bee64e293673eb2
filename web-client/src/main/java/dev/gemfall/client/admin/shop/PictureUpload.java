package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Failures;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Uploads files in the order of their names, each under a name that is new, so that no picture in use changes. */
final class PictureUpload {
    final List<String> kept = new ArrayList<>();
    final List<Fault> refused = new ArrayList<>();

    private final AdminApi api;
    private final Skin skin;
    private final List<ChosenFile> waiting;
    private final Set<String> tried = new HashSet<>();

    PictureUpload(AdminApi api, Skin skin, List<ChosenFile> files) {
        this.api = api;
        this.skin = skin;
        waiting = new ArrayList<>(files);
        waiting.sort(Comparator.comparing(file -> NameConversions.sortKey(NameConversions.stem(file.name()))));
    }

    void send(Runnable done) {
        if (waiting.isEmpty()) {
            done.run();
            return;
        }
        String id = NameConversions.id(NameConversions.stem(waiting.get(0).name()));
        String name = NameConversions.unused(
                "uploads/" + (id.isEmpty() ? "picture" : id), it -> skin.hasSprite(it) || !tried.add(it));
        api.request(AdminRoutes.uploadAsset(AdminApi.encodePath(name), waiting.get(0)))
                .on("version_required", taken -> send(done))
                .orElse(refusal -> refuse(Failures.detail(refusal), done))
                .send(asset -> {
                    if (asset.kind().equals("picture")) {
                        waiting.remove(0);
                        kept.add(name);
                        send(done);
                    } else {
                        api.request(AdminRoutes.deleteAsset(AdminApi.encodePath(name)))
                                .ifMatch(asset.version())
                                .orElse(refusal -> refuse(Failures.detail(refusal), done))
                                .send(gone -> refuse("It is a sound, not a picture.", done));
                    }
                });
    }

    private void refuse(String reason, Runnable done) {
        refused.add(new Fault(waiting.remove(0).name(), reason));
        send(done);
    }
}
