package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GeneratedLevel;
import dev.gemfall.client.shared.api.model.GenerationJob;
import dev.gemfall.client.shared.api.model.GenerationRequest;
import dev.gemfall.client.shared.api.model.NewLevel;
import dev.gemfall.client.shared.api.model.PublishedChapter;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.generator.GenerationOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Orders levels, shows them as they are made, and lets the designer pick those for a chapter. */
public final class OrderPage {
    private final PageContext context;
    private final AdminGameMode board;
    private final Element page;
    private final OrderFields fields;
    private final GenerationPoller poller;
    private final SavedOrder saved;
    private final List<OrderedLevelCard> cards = new ArrayList<>();
    private GenerationRequest asked;

    public OrderPage(PageContext context, AdminGameMode board) {
        this.context = context;
        this.board = board;
        page = context.show("order-page");
        fields = new OrderFields(page.find(".order-fields-place"), context.theme());
        poller = new GenerationPoller(context.api(), this::update, this::refused);
        saved = new SavedOrder(context.storage(), context.json());
        asked = saved.request();

        page.find("[name=count]").setAttribute("max", String.valueOf(GenerationOrder.MOST_LEVELS));
        page.find("form").onSubmit(this::askToOrder);
        page.find(".stop").on("click", () -> poller.cancel(page.find(".stop")));
        page.find(".pick-all").on("click", this::pickAll);
        page.find(".pick-none").on("click", () -> pick(List.of()));
        page.find(".publish").on("click", this::openChapter);
        if (!saved.job().isEmpty()) {
            fields.show(asked);
            page.find("[name=count]").setValue(NumberFormat.typed(asked.count()));
            page.find(".no-order").setHidden(true);
            poller.resume(saved.job());
            showBusy();
        }
    }

    private void askToOrder() {
        if (poller.isBusy()) {
            return;
        }
        if (saved.picked().isEmpty()) {
            order();
        } else {
            String loss = "You have picked levels that are not published, and a new order takes their place.";
            context.dialogs().confirm("Replace these levels?", loss, "Replace them", this::order);
        }
    }

    private void order() {
        asked = fields.read()
                .count((int) Double.parseDouble(page.find("[name=count]").value()));
        page.findAll(".problems").forEach(place -> place.setText(""));
        poller.start(asked);
        showBusy();
    }

    private void update(GenerationJob job) {
        page.find(".no-order").setHidden(true);
        page.find(".order-state").setHidden(false);
        if (!job.id().equals(saved.job())) {
            saved.begin(job.id(), asked);
            cards.clear();
            page.find(".ordered-levels").setText("");
            page.find(".order-state").scrollIntoView();
        }
        job.levels().forEach(this::add);
        boolean over = GenerationPoller.isOver(job);
        page.find(".order-state h2").setText(headline(job));
        page.find(".order-state .hint")
                .setText("For a win rate of " + NumberFormat.percent(asked.winRate()) + ", with the seed "
                        + asked.seed());
        page.find("progress").setAttribute("value", String.valueOf((double) cards.size() / job.count()));
        page.findAll("progress, .stop").forEach(part -> part.setHidden(over));
        page.find(".ordered-levels").setClass("growing", !over);
        if (job.reason() != null) {
            FaultList.alert(page.find(".order-state .problems"), "bad", job.reason());
        }
        showBusy();
        showPicks();
    }

    private String headline(GenerationJob job) {
        String all = NumberFormat.count(job.count(), "level");
        return switch (job.status()) {
            case "queued" -> "Waiting for the bots";
            case "running" -> cards.size() + " of " + all;
            case "done" -> all;
            case "cancelled" -> "Cancelled after " + cards.size() + " of " + all;
            default -> "Stopped after " + cards.size() + " of " + all;
        };
    }

    private void refused(ApiResponse<?> refusal) {
        if (refusal.code().equals("no_such_generation")) {
            saved.forget();
            context.reload();
        } else {
            FaultList.showProblem(page.find("form .problems"), refusal);
            showBusy();
        }
    }

    private void showBusy() {
        page.find(".submit").setAttribute("aria-busy", poller.isBusy() ? "true" : null);
    }

    private void add(GeneratedLevel level) {
        Integer index = cards.size();
        OrderedLevelCard card = new OrderedLevelCard(context.theme(), board, level, page.find(".ordered-levels"));
        cards.add(card);
        card.element.find("input").on("change", () -> {
            List<Integer> picked = saved.picked();
            if (!picked.remove(index)) {
                picked.add(index);
            }
            pick(picked);
        });
        Element open = card.element.find(".open");
        open.on(
                "click",
                () -> context.api()
                        .request(AdminRoutes.createLevel(new NewLevel().level(card.document)))
                        .from(open)
                        .send(draft -> context.go(AdminLinks.level(draft.id()).substring(1))));
    }

    private void pickAll() {
        List<Integer> picked = saved.picked();
        for (int index = 0; index < cards.size(); index++) {
            if (!picked.contains(index) && saved.publishedAs(index).isEmpty()) {
                picked.add(index);
            }
        }
        pick(picked);
    }

    private void pick(List<Integer> indexes) {
        saved.pick(indexes);
        showPicks();
    }

    private void showPicks() {
        List<Integer> picked = saved.picked();
        for (int index = 0; index < cards.size(); index++) {
            cards.get(index).show(picked.indexOf(index), saved.publishedAs(index));
        }
        page.find(".pick-bar").setHidden(cards.isEmpty());
        page.find(".pick-bar .state").setText(picked.isEmpty() ? "Pick those you like" : picked.size() + " picked");
        page.findAll(".pick-none, .publish").forEach(button -> button.setDisabled(picked.isEmpty()));
    }

    private void openChapter() {
        PickedLevelList levels = new PickedLevelList(
                context.theme(), board, index -> cards.get(index).document, saved.picked(), this::pick);
        new ChapterDialog(context.api(), context.dialogs(), context.theme(), levels).open(this::published);
    }

    private void published(PublishedChapter chapter, @Nullable String at) {
        String outcome = at == null ? "published" : "scheduled for " + UtcTime.describe(at);
        saved.published(chapter.levels());
        showPicks();
        context.toasts()
                .showSuccess(chapter.name() + " is " + outcome + ", with "
                        + NumberFormat.count(chapter.levels().size(), "level") + " at the end of the list.");
    }
}
