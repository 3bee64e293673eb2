package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.LevelListing;
import dev.gemfall.client.shared.api.model.LevelStatistics;
import dev.gemfall.client.shared.api.model.NewLevel;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** One page of a game's levels, with how players and bots fare on those that are published. */
final class LevelListPage {
    private final PageContext context;
    private final AdminGameMode mode;
    private final LevelListAddress address;
    private final LevelListing listing;
    private final Element page;
    private final PlayOrderEditor order;
    private final Map<String, LevelRow> rows = new LinkedHashMap<>();

    private LevelListPage(PageContext context, AdminGameMode mode, LevelListAddress address, LevelListing listing) {
        this.context = context;
        this.mode = mode;
        this.address = address;
        this.listing = listing;
        page = context.show("levels");
        order = new PlayOrderEditor(context.api(), mode.mode(), listing, this::orderSaved, this::orderRefused);
        page.find(".new").on("click", () -> create("New level", "", mode.starter()));
        page.setClass("in-order", address.isInOrder());
        new LevelListNavigation(page, address, listing).show(this::go);
        if (mode.mode().equals(MatchLevel.MODE)) {
            new RoadPanel(context.api(), context.theme(), context.toasts(), page.find(".road")).load();
        } else {
            page.find(".road").remove();
        }
    }

    static void open(PageContext context, List<AdminGameMode> modes, AdminGameMode mode, LevelListAddress address) {
        context.api().request(address.request(address.status())).send(listing -> {
            LevelListPage list = new LevelListPage(context, mode, address, listing);
            modes.forEach(list::addTab);
            listing.items().forEach(list::add);
            if (address.isInOrder() && listing.total() > 0) {
                list.arrange();
                list.pickOut();
                list.loadStatistics();
                new ListRatingButton(context.api(), context.toasts(), list.page, mode.mode(), list::loadStatistics)
                        .show();
            }
        });
    }

    private void addTab(AdminGameMode other) {

        Element link = SmallWidgets.add(page.find(".tabs"), "a", "", other.title());
        link.setAttribute("href", "#" + LevelsSection.listOf(other));
        link.setAttribute("aria-current", other.mode().equals(mode.mode()) ? "page" : null);
    }

    private void add(AdminLevel level) {
        LevelRow row = new LevelRow(context.theme(), mode, level, address.isInOrder());
        Element element = page.find("tbody").append(row.element);
        String title = AdminLevelDisplay.title(level);
        rows.put(level.id(), row);
        allowMoving(level, element);
        Map<String, Object> document = AdminLevelDisplay.latestDocument(level).members();
        element.find(".duplicate").on("click", () -> create("Duplicate " + title, title + " copy", document));
        PublishingDialogs publishing = new PublishingDialogs(context.api(), context.dialogs(), (changed, news) -> {
            context.reload();
            context.toasts().showSuccess(news);
        });
        element.find(".retire").on("click", () -> publishing.retire(level));
        element.find(".relist").on("click", () -> publishing.publish(level));
    }

    private void allowMoving(AdminLevel level, Element row) {
        IntConsumer moveBy = step -> move(level, order.numberOf(level.id()) + step);
        Element grip = row.find(".grip");
        grip.onPointer(
                new RowDragHandler(grip, row, page.find("tbody"), place -> move(level, listing.first() + place)));
        grip.onKey(key -> {
            int step = key.equals("ArrowUp") ? -1 : key.equals("ArrowDown") ? 1 : 0;
            moveBy.accept(step);
            return step != 0;
        });
        row.find(".up").on("click", () -> moveBy.accept(-1));
        row.find(".down").on("click", () -> moveBy.accept(1));
        row.find("button.place").on("click", () -> askForNumber(level));
    }

    private void askForNumber(AdminLevel level) {
        ModalDialog dialog = context.dialogs().create("Move " + AdminLevelDisplay.title(level));
        Element number = dialog.addContent("level-number").find("input");
        number.setAttribute("max", String.valueOf(listing.total()));
        number.setAttribute("placeholder", "1 to " + listing.total());
        Runnable confirmed = () -> {
            dialog.close();
            move(level, (int) Double.parseDouble(number.value()));
        };
        dialog.submit("Move", "primary", confirmed).open();
    }

    private void move(AdminLevel level, int number) {
        if (order.move(level.id(), number)) {
            arrange();
            page.find(".announcer").setText(AdminLevelDisplay.title(level) + " is now number " + number + ".");
        }
    }

    private void pickOut() {
        int index = address.place() - listing.first();
        if (address.view().equals(LevelListAddress.NUMBER)
                && index < listing.items().size()) {
            Element row = page.findAll("tbody tr").get(index);
            row.setAttribute("aria-current", "true");
            row.find(".grip").focus();
        }
    }

    private void go(LevelListAddress other) {
        if (other.equals(address)) {
            context.reload();
        } else {
            context.go(other.route());
        }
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
        String name = fields.find("[name=name]").value().trim();
        if (!name.equals(level.put("name", name))) {
            level.remove("names");
        }
        String id = fields.find("[name=id]").value().trim();
        return new NewLevel().id(id.isEmpty() ? null : id).level(new JsonValue(level));
    }

    private void arrange() {
        Runnable restoreFocus = context.rememberFocus();
        for (String id : order.ids()) {
            LevelRow row = Objects.requireNonNull(rows.get(id));
            row.showNumber(order.numberOf(id), listing.total());
            page.find("tbody").append(row.element);
        }
        restoreFocus.run();
    }

    private void orderSaved(int number) {
        context.toasts().showSuccess("The order is saved. Players see it now.");
        if (order.hasLeftPage()) {
            go(LevelListAddress.ofNumber(mode.mode(), number));
        }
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

    /** In a request of their own, since counting games takes longer than listing levels. */
    private void loadStatistics() {
        // Moves within the page leave it the same positions.
        int after = listing.items().get(0).position() - 1;
        context.api()
                .request(AdminRoutes.listStatistics(mode.mode(), after, rows.size()))
                .send(figures -> {
                    for (LevelStatistics statistics : figures.items()) {
                        LevelRow row = rows.get(statistics.level());
                        if (row != null) {
                            row.showStatistics(statistics);
                        }
                    }
                });
    }
}
