package dev.gemfall.client.admin.page.config;

import dev.gemfall.client.admin.Answer;
import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Draft;
import dev.gemfall.client.admin.page.Form;
import dev.gemfall.client.admin.page.SaveBar;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code #/config} is the economy, and {@code #/config/pool} the pool's game config. */
public final class ConfigPage {
    private final Visit visit;
    private final String route;
    private final boolean pool;
    private final Element page;
    private final Form form;
    private final SaveBar bar;
    private final @Nullable Gifts gifts;
    private String version;

    private ConfigPage(Visit visit, String route, boolean pool, Answer setting) {
        this.visit = visit;
        this.route = route;
        this.pool = pool;
        version = setting.etag();
        page = visit.show("config-page");
        page.findAll(".tabs a").get(pool ? 1 : 0).setAttribute("aria-current", "page");
        page.find(".config-cards").append(visit.build(pool ? "pool-config-fields" : "economy-fields"));
        form = new Form(page, page.find(".problems"), this::update);
        bar = new SaveBar(visit, page, form, this::save);
        gifts = pool ? null : new Gifts(visit, page, form);
        page.find(".discard").on("click", () -> show(bar.saved()));
    }

    public static Section section() {
        return new Section("config", "Config", "icon-settings", "pages/config.html", visit -> {
            boolean pool = visit.argument().equals("pool");
            String route = pool ? "settings/pool-config" : "settings/economy";
            visit.api()
                    .get(route)
                    .send(setting -> new ConfigPage(visit, route, pool, setting).show(Draft.of(setting.body())));
        });
    }

    private void show(Draft stored) {
        if (gifts != null) {
            gifts.layOut(stored);
        }
        form.show(stored);
        bar.setSaved(stored);
        update();
    }

    private void update() {
        bar.update();
        form.showFaults(faults());
    }

    private List<Fault> faults() {
        if (!pool) {
            return form.outOfBounds();
        }
        try {
            PoolConfig.read(form.draft().tree());
            return List.of();
        } catch (BadDocument bad) {
            return bad.faults();
        }
    }

    private void save() {
        Draft sent = form.draft();
        visit.api()
                .put(route)
                .body(sent.tree())
                .ifMatch(version)
                .from(bar.button())
                .orElse(form::refuse)
                .send(saved -> {
                    version = saved.etag();
                    bar.setSaved(sent);
                    update();
                    visit.notices()
                            .say(pool ? "Saved. Games that start from now on use it." : "Saved. It holds from now on.");
                });
    }
}
