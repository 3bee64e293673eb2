package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.LevelStatistics;
import dev.gemfall.client.shared.api.model.NewLevel;
import dev.gemfall.client.shared.api.model.PageLevelStatistics;
import dev.gemfall.client.shared.api.model.PlayOrder;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** The levels of one game: drafts, the play order with how players and bots fare, and the retired. */
final class LevelListPage {
    private final PageContext context;
    private final AdminGameMode mode;
    private final Element page;
    private final PlayOrderEditor order;
    private final Map<String, LevelRow> rows = new LinkedHashMap<>();
    private final Deque<String> unrated = new ArrayDeque<>();

    private LevelListPage(PageContext context, AdminGameMode mode, ApiResponse<PlayOrder> stored) {
        this.context = context;
        this.mode = mode;
        page = context.show("levels");
        order = new PlayOrderEditor(context.api(), mode.mode(), stored, this::orderSaved, this::orderRefused);
        page.find(".new").on("click", () -> create("New level", "", mode.starter()));
        page.find(".rate").on("click", this::rateNext);
    }

    static void open(PageContext context, List<AdminGameMode> modes, AdminGameMode mode) {
        AdminApi api = context.api();
        api.request(AdminRoutes.showOrder(mode.mode())).sendForResponse(order -> {
            api.fetchLevels(mode.mode(), levels -> {
                LevelListPage list = new LevelListPage(context, mode, order);
                modes.forEach(list::addTab);
                levels.forEach(list::add);
                list.arrange();
                list.loadStatistics();
            });
        });
    }

    private void addTab(AdminGameMode other) {

        Element link = SmallWidgets.add(page.find(".tabs"), "a", "", other.title());
        link.setAttribute("href", "#" + LevelsSection.listOf(other));
        link.setAttribute("aria-current", other.mode().equals(mode.mode()) ? "page" : null);
    }

    private void add(AdminLevel level) {
        LevelRow row = new LevelRow(context.theme(), mode, level);
        Element element = row.element;
        String title = AdminLevelDisplay.title(level);
        rows.put(level.id(), row);
        String group = AdminLevelDisplay.isPublished(level)
                ? ".published"
                : AdminLevelDisplay.isNew(level) ? ".drafts" : ".retired";
        page.find(group).append(element);

        IntConsumer moveTo = place -> {
            if (order.move(level.id(), place)) {
                arrange();
                page.find(".announcer").setText(title + " is now number " + (place + 1) + ".");
            }
        };
        IntConsumer moveBy = step -> moveTo.accept(order.ids().indexOf(level.id()) + step);
        Element grip = element.find(".grip");
        grip.onPointer(new RowDragHandler(grip, element, page.find(".published"), moveTo));
        grip.onKey(key -> {
            int step = key.equals("ArrowUp") ? -1 : key.equals("ArrowDown") ? 1 : 0;
            moveBy.accept(step);
            return step != 0;
        });
        element.find(".up").on("click", () -> moveBy.accept(-1));
        element.find(".down").on("click", () -> moveBy.accept(1));

        Map<String, Object> document = AdminLevelDisplay.latestDocument(level).members();
        element.find(".duplicate").on("click", () -> create("Duplicate " + title, title + " copy", document));
        PublishingDialogs publishing = new PublishingDialogs(context.api(), context.dialogs(), (changed, news) -> {
            context.reload();
            context.toasts().showSuccess(news);
        });
        element.find(".retire").on("click", () -> publishing.retire(row.level()));
        element.find(".relist").on("click", () -> publishing.publish(row.level()));
    }

    /** Asks for a name, and makes a draft of a document. */
    private void create(String title, String name, Map<String, Object> document) {
        ModalDialog dialog = context.dialogs().create(title);
        Element fields = dialog.addContent("new-level");
        fields.find("[name=name]").setValue(name);
        Supplier<AdminRequest<AdminLevel>> request =
                () -> context.api().request(AdminRoutes.createLevel(newLevel(fields, document)));
        dialog.openToSend("Create", "primary", request, made -> context.go(LevelsSection.ROUTE + made.id()));
    }

    private static NewLevel newLevel(Element fields, Map<String, Object> document) {
        // The name comes first in the document.
        Map<String, Object> level = new LinkedHashMap<>(Map.of("name", ""));
        level.putAll(document);
        level.put("name", fields.find("[name=name]").value().trim());
        String id = fields.find("[name=id]").value().trim();
        return new NewLevel().id(id.isEmpty() ? null : id).level(new JsonValue(level));
    }

    private void arrange() {
        Runnable restoreFocus = context.rememberFocus();
        List<String> ids = order.ids();
        for (int place = 0; place < ids.size(); place++) {
            LevelRow row = rows.get(ids.get(place));
            if (row != null) {
                row.showPlace(place, ids.size());
                page.find(".published").append(row.element);
            }
        }
        restoreFocus.run();
    }

    private void orderSaved() {
        context.toasts().showSuccess("The order is saved. Players see it now.");
        context.api()
                .fetchLevels(
                        mode.mode(),
                        levels -> levels.forEach(level -> {
                            LevelRow row = rows.get(level.id());
                            if (row != null) {
                                row.show(level);
                            }
                        }));
    }

    private void orderRefused(ApiResponse<?> refusal) {
        context.reload();
        if (refusal.code().equals("changed_meanwhile")) {
            String words = "Somebody else has changed the order, so your move was not saved. This is theirs.";
            context.toasts().showError(words);
        } else {
            context.toasts().showError(refusal);
        }
    }

    private void loadStatistics() {
        ApiRequest<PageLevelStatistics> route = AdminRoutes.listStatistics(mode.mode(), null, ListPage.LARGEST);
        context.api().fetchAll(route.paged(PageLevelStatistics::items), all -> {
            for (LevelStatistics statistics : all) {
                LevelRow row = rows.get(statistics.level());
                if (row != null) {
                    row.showStatistics(statistics);
                    if (statistics.bots() == null) {
                        unrated.add(statistics.level());
                    }
                }
            }
            offerRating();
        });
    }

    private void offerRating() {
        Element button = page.find(".rate");
        button.setHidden(unrated.isEmpty());
        button.setText("Rate " + NumberFormat.count(unrated.size(), "unrated level"));
    }

    /** One at a time, which leaves the queue to others. */
    private void rateNext() {
        Element button = page.find(".rate");
        button.setText("Rating: " + unrated.size() + " to go");
        context.api()
                .request(AdminRoutes.showStatistics(unrated.getFirst()))
                .from(button)
                .orElse(refusal -> {
                    offerRating();
                    context.toasts().showError(refusal);
                })
                .send(statistics -> {
                    Objects.requireNonNull(rows.get(unrated.removeFirst())).showStatistics(statistics);
                    if (unrated.isEmpty()) {
                        offerRating();
                    } else {
                        rateNext();
                    }
                });
    }
}
