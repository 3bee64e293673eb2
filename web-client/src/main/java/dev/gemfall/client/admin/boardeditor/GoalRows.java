package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.Goal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Builds {@code collect}: a row for each thing to collect. */
final class GoalRows {
    private final Theme theme;
    private final UndoHistory history;
    private final ListRowEditor rows;

    private List<CollectGoals.Pair> pairs = new ArrayList<>();

    GoalRows(Element root, Theme theme, UndoHistory history) {
        this.theme = theme;
        this.history = history;
        rows = new ListRowEditor(root, history, CollectGoals.KEY);
        rows.onAdd(() -> change(next -> next.add(CollectGoals.suggest(history.now()))));
    }

    void show() {
        if (rows.clearIfStale()) {
            pairs = CollectGoals.read(history.now());
            for (int index = 0; index < pairs.size(); index++) {
                addRow(index);
            }
        }
    }

    private void addRow(int index) {
        Element row = theme.build("goal-row");
        Element what = row.find("select");
        Element amount = row.find(".amount");
        Element all = row.find(".all");
        Map<String, String> sprites = offerGoals(what);
        CollectGoals.Pair pair = pairs.get(index);
        ListRowEditor.select(what, pair.word());
        all.setChecked(pair.amount().equals(CollectGoals.ALL));
        amount.setValue(all.isChecked() ? "" : pair.amount());
        Runnable showChoice = () -> {
            theme.showSprite(row.find("img"), sprites.getOrDefault(what.value(), "object-unknown"));
            amount.setDisabled(all.isChecked());
        };
        showChoice.run();
        row.on("input", () -> {
            showChoice.run();
            pairs.set(index, new CollectGoals.Pair(what.value(), all.isChecked() ? CollectGoals.ALL : amount.value()));
            rows.edited(CollectGoals.write(pairs));
        });
        rows.add(row, () -> change(next -> next.remove(index)));
    }

    /** Gives the sprite of each goal that it offers. */
    private Map<String, String> offerGoals(Element select) {
        GemKinds gems = history.now().gems();
        Map<String, String> sprites = new HashMap<>();
        for (int counter = 0; counter < CounterIndex.COUNT; counter++) {
            if (counter < gems.count() || counter >= Gem.MOST_COLOURS) {
                Goal goal = new Goal(CounterIndex.word(counter, gems), counter, Goal.ALL);
                SmallWidgets.option(select, goal.word(), theme.messages().text(PieceSpriteNames.nameOfGoal(goal)));
                sprites.put(goal.word(), PieceSpriteNames.ofGoal(goal));
            }
        }
        return sprites;
    }

    private void change(Consumer<List<CollectGoals.Pair>> edit) {
        List<CollectGoals.Pair> next = new ArrayList<>(pairs);
        edit.accept(next);
        history.record(CollectGoals.with(history.now(), next));
    }
}
