package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The levels of one game: drafts, the play order with how players and bots fare, and the retired. */
final class LevelListPage {
    private final PageContext visit;
    private final AdminGameMode mode;
    private final List<AdminGameMode> modes;
    private final Map<String, LevelRow> rows = new LinkedHashMap<>();
    private final Deque<String> unrated = new ArrayDeque<>();

    LevelListPage(PageContext visit, List<AdminGameMode> modes, AdminGameMode mode) {
        this.visit = visit;
        this.modes = modes;
        this.mode = mode;
    }

    void load() {
        String route = "level-order/" + mode.mode();
        visit.api()
                .get(route)
                .send(order -> fetchLevels(levels -> {
                    Element page = visit.show("levels");
                    PlayOrderEditor playOrder =
                            new PlayOrderEditor(visit.api(), route, order, this::orderSaved, this::orderRefused);
                    addTabs(page.find(".tabs"));
                    levels.forEach(level -> add(page, playOrder, new AdminLevel(level)));
                    arrange(page, playOrder);
                    page.find(".new").on("click", () -> NewLevelDialog.ask(visit, "New level", "", mode.starter()));
                    page.find(".rate").on("click", () -> rateNext(page.find(".rate")));
                    visit.api().all("statistics?limit=200&mode=" + mode.mode(), all -> {
                        all.forEach(this::showStatistics);
                        offerRating(page.find(".rate"));
                    });
                }));
    }

    private void fetchLevels(Consumer<List<JsonValue>> then) {
        visit.api().all("levels?limit=200&mode=" + mode.mode(), then);
    }

    private void addTabs(Element tabs) {
        for (AdminGameMode other : modes) {
            Element link = SmallWidgets.add(tabs, "a", "", other.title());
            link.setAttribute("href", "#" + LevelsSection.listOf(other));
            link.setAttribute("aria-current", other.mode().equals(mode.mode()) ? "page" : null);
        }
    }

    private void add(Element page, PlayOrderEditor order, AdminLevel level) {
        LevelRow row = new LevelRow(visit, mode, level);
        Element element = row.element;
        rows.put(level.id(), row);
        page.find(level.isPublished() ? ".published" : level.isNew() ? ".drafts" : ".retired")
                .append(element);

        IntConsumer moveTo = place -> {
            if (order.move(level.id(), place)) {
                arrange(page, order);
                page.find(".announcer").setText(level.name() + " is now number " + (place + 1) + ".");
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
        element.find(".duplicate")
                .on(
                        "click",
                        () -> NewLevelDialog.ask(
                                visit,
                                "Duplicate " + level.name(),
                                level.name() + " copy",
                                level.document().members()));
        element.find(".retire")
                .on("click", () -> new PublishingDialogs(visit, done -> visit.reload()).retire(row.level()));
        element.find(".relist")
                .on("click", () -> new PublishingDialogs(visit, done -> visit.reload()).publish(row.level()));
    }

    private void arrange(Element page, PlayOrderEditor order) {
        Runnable restoreFocus = visit.desk().rememberFocus();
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
        visit.notices().say("The order is saved. Players see it now.");
        fetchLevels(levels -> levels.forEach(level -> {
            LevelRow row = rows.get(level.text("id"));
            if (row != null) {
                row.show(new AdminLevel(level));
            }
        }));
    }

    private void orderRefused(Answer refusal) {
        visit.reload();
        if (refusal.code().equals("changed_meanwhile")) {
            visit.notices()
                    .complain("Somebody else has changed the order, so your move was not saved. This is theirs.");
        } else {
            visit.notices().complain(refusal);
        }
    }

    private void showStatistics(JsonValue statistics) {
        LevelRow row = rows.get(statistics.text("level"));
        if (row != null) {
            row.showStatistics(statistics);
            if (!statistics.child("bots").exists()) {
                unrated.add(statistics.text("level"));
            }
        }
    }

    private void offerRating(Element button) {
        button.setHidden(unrated.isEmpty());
        button.setText("Rate " + NumberFormat.count(unrated.size(), "unrated level"));
    }

    /** One at a time, which leaves the queue to others. */
    private void rateNext(Element button) {
        button.setText("Rating: " + unrated.size() + " to go");
        visit.api()
                .get("levels/" + unrated.getFirst() + "/statistics")
                .from(button)
                .orElse(refusal -> {
                    offerRating(button);
                    visit.notices().complain(refusal);
                })
                .send(answer -> {
                    Objects.requireNonNull(rows.get(unrated.removeFirst())).showStatistics(answer.body());
                    if (unrated.isEmpty()) {
                        offerRating(button);
                    } else {
                        rateNext(button);
                    }
                });
    }
}
