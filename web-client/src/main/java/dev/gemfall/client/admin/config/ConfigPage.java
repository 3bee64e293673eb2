package dev.gemfall.client.admin.config;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SaveBar;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code #/config} is the economy, and {@code #/config/pool} the pool's game config. */
public final class ConfigPage {
    private final PageContext visit;
    private final String route;
    private final boolean pool;
    private final Element page;
    private final JsonForm form;
    private final SaveBar bar;
    private final @Nullable GiftFields gifts;
    private String version;

    private ConfigPage(PageContext visit, String route, boolean pool, Answer setting) {
        this.visit = visit;
        this.route = route;
        this.pool = pool;
        version = setting.etag();
        page = visit.show("config-page");
        page.findAll(".tabs a").get(pool ? 1 : 0).setAttribute("aria-current", "page");
        page.find(".config-cards").append(visit.build(pool ? "pool-config-fields" : "economy-fields"));
        form = new JsonForm(page, page.find(".problems"), this::update);
        bar = new SaveBar(visit, page, form, this::save);
        gifts = pool ? null : new GiftFields(visit, page, form);
        page.find(".discard").on("click", () -> show(bar.saved()));
    }

    public static NavigationEntry section() {
        return new NavigationEntry("config", "Config", "icon-settings", "pages/config.html", visit -> {
            boolean pool = visit.argument().equals("pool");
            String route = pool ? "settings/pool-config" : "settings/economy";
            visit.api()
                    .get(route)
                    .send(setting -> new ConfigPage(visit, route, pool, setting).show(JsonDraft.of(setting.body())));
        });
    }

    private void show(JsonDraft stored) {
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
        JsonDraft sent = form.draft();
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
