package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolObjectNames;
import dev.gemfall.rules.tree.Fault;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Shows pictures by the names that sets and items call them by, and uploads more. */
public final class AssetPictures {
    private final PageContext visit;

    public AssetPictures(PageContext visit) {
        this.visit = visit;
    }

    /** The route of an asset, whose name keeps its slashes. */
    public static String route(PageContext visit, String name) {
        return "assets/" + visit.desk().encode(name).replace("%2F", "/");
    }

    public boolean has(String name) {
        return visit.theme().skin().hasSprite(name);
    }

    /** As players see it: the stand-in if there is no such picture. */
    public void show(Element image, String name) {
        visit.theme()
                .showSprite(image, PoolObjectNames.sprite(name, visit.theme().skin()));
    }

    public Element add(Element parent, String name) {
        Element image = parent.add("img");
        image.setAttribute("alt", "");
        image.setAttribute("loading", "lazy");
        show(image, name);
        return image;
    }

    /**
     * Uploads files in the order of their names, each under a name that is new, so that no picture in use changes.
     * {@code then} gets the names of those that were taken; {@code problems} says why the others were not.
     */
    public void upload(List<ChosenFile> files, Element zone, Element problems, Consumer<List<String>> then) {
        List<ChosenFile> sorted = new ArrayList<>(files);
        sorted.sort(Comparator.comparing(file -> NameConversions.sortKey(NameConversions.stem(file.name()))));
        zone.setAttribute("aria-busy", "true");
        Batch batch = new Batch(sorted);
        batch.send(() -> visit.reloadSkin(() -> {
            zone.setAttribute("aria-busy", null);
            FaultList.show(problems, batch.refused, List.of());
            problems.findAll(".callout").forEach(callout -> callout.setAttribute("role", "alert"));
            then.accept(batch.kept);
            if (!batch.refused.isEmpty()) {
                problems.scrollIntoView();
            }
        }));
    }

    private final class Batch {
        private final List<ChosenFile> waiting;
        private final List<String> kept = new ArrayList<>();
        private final List<Fault> refused = new ArrayList<>();
        private final Set<String> tried = new HashSet<>();

        Batch(List<ChosenFile> files) {
            waiting = files;
        }

        void send(Runnable done) {
            if (waiting.isEmpty()) {
                done.run();
                return;
            }
            ChosenFile file = waiting.get(0);
            String id = NameConversions.id(NameConversions.stem(file.name()));
            String name = NameConversions.unused(
                    "uploads/" + (id.isEmpty() ? "picture" : id), it -> has(it) || !tried.add(it));
            visit.api()
                    .put(route(visit, name))
                    .body(file)
                    .on("version_required", taken -> send(done))
                    .orElse(refusal -> refuse(refusal.detail(), done))
                    .send(asset -> {
                        if (asset.body().text("kind").equals("picture")) {
                            waiting.remove(0);
                            kept.add(name);
                            send(done);
                        } else {
                            visit.api()
                                    .delete(route(visit, name))
                                    .ifMatch(asset.etag())
                                    .orElse(stays -> refuse(stays.detail(), done))
                                    .send(gone -> refuse("It is a sound, not a picture.", done));
                        }
                    });
        }

        private void refuse(String reason, Runnable done) {
            refused.add(new Fault(waiting.remove(0).name(), reason));
            send(done);
        }
    }
}
