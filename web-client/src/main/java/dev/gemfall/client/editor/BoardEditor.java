package dev.gemfall.client.editor;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.level.LevelForm;
import dev.gemfall.client.admin.level.LevelMode;
import dev.gemfall.client.match.StillBoard;
import dev.gemfall.client.platform.Desk;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The form of a board level: a palette, the board with its faults, and the level's keys. */
public final class BoardEditor implements LevelForm {
    private final Visit visit;
    private final Element root;
    private final History history;
    private final Palette palette;
    private final Easel easel;
    private final Inspector inspector;

    private boolean started;
    private boolean typingWords;
    private @Nullable Practice practice;

    private BoardEditor(Visit visit, Element host, Runnable edited) {
        this.visit = visit;
        root = visit.build("editor");
        host.append(root);
        history = new History(() -> {
            refresh();
            edited.run();
        });
        palette = new Palette(root.find(".palette"), visit.theme(), history, this::tookTool);
        easel = new Easel(root.find(".easel"), visit.theme().skin(), history, palette::tool, this::showCursor);
        inspector = new Inspector(
                root.find(".inspector"),
                visit.theme(),
                history,
                visit.platform().json());
        root.find(".undo").on("click", history::undo);
        root.find(".redo").on("click", history::redo);
        root.find(".test").on("click", this::test);
        root.findAll(".columns-count, .rows-count").forEach(side -> side.on("change", () -> reframe(0, 0)));
        root.findAll("[data-right]")
                .forEach(arrow -> arrow.on(
                        "click",
                        () -> reframe(
                                Integer.parseInt(arrow.attribute("data-right")),
                                Integer.parseInt(arrow.attribute("data-down")))));
        Element words = root.find(".cell-words");
        words.on("input", () -> {
            typingWords = true;
            history.record(
                    new Brushwork(history.now()).type(easel.cursor(), words.value()), "words of " + easel.cursor());
            typingWords = false;
        });
        words.on("change", () -> {
            history.endStep();
            showCursor();
        });
        for (int side = Tiles.SHORTEST_SIDE; side <= Cell.SIDE; side++) {
            String cells = String.valueOf(side);
            root.findAll(".columns-count, .rows-count").forEach(select -> Parts.option(select, cells, cells));
        }
        visit.onShortcut(this::shortcut);
        visit.onLeave(this::stopPractice);
    }

    public static LevelMode mode() {
        Map<String, Object> starter = Tree.of("mode", MatchLevel.MODE)
                .and("gems", "0-4")
                .and("moves", 20)
                .and("collect", "0:20")
                .and("bonuses", true)
                .build();
        return new LevelMode(
                MatchLevel.MODE,
                "Board",
                "editor.html",
                starter,
                BoardEditor::new,
                (visit, square, level) -> draw(visit, square, level, false),
                (visit, square, level) -> draw(visit, square, level, true));
    }

    @Override
    public void show(Map<String, Object> level) {
        if (started) {
            history.record(new Sketch(level));
        } else {
            started = true;
            history.startFrom(new Sketch(level));
        }
        refresh();
    }

    @Override
    public Map<String, Object> level() {
        return history.now().keys();
    }

    @Override
    public boolean canReplay() {
        return true;
    }

    @Override
    public void replay(Map<String, Object> level, Doc replay) {
        play(MatchLevelReader.read(level), () -> replay.whole("seed"), replay.values("inputs"));
    }

    private static void draw(Visit visit, Element square, Doc level, boolean annotated) {
        Sketch sketch = new Sketch(level.members());
        Parts.add(square, "canvas", "backdrop", "");
        Parts.add(square, "canvas", "pieces", "");
        StillBoard picture = new StillBoard(square, visit.theme().skin());
        square.onResize(() -> picture.show(
                Tiles.of(sketch).grid(),
                sketch.look(),
                annotated ? SketchStage.annotated(sketch) : SketchStage.plain(sketch)));
    }

    private void refresh() {
        stopPractice();
        Verdict verdict = Verdict.of(history.now());
        Tiles tiles = Tiles.of(history.now());
        palette.show();
        easel.show(verdict);
        inspector.show(verdict);
        listFindings(verdict);
        root.find(".columns-count").setValue(String.valueOf(tiles.columns));
        root.find(".rows-count").setValue(String.valueOf(tiles.rows));
        root.find(".undo").setDisabled(!history.canUndo());
        root.find(".redo").setDisabled(!history.canRedo());
        root.find(".test").setDisabled(verdict.level() == null);
    }

    private void listFindings(Verdict verdict) {
        Element summary = root.find(".verdict .badge");
        int count = verdict.findings().size();
        boolean valid = verdict.level() != null;
        summary.setAttribute("class", "badge " + (!valid ? "bad" : count > 0 ? "warn" : "good"));
        summary.setText(count == 0 ? "No faults" : Figures.count(count, valid ? "warning" : "fault"));
        Element list = root.find(".verdict ul");
        list.setText("");
        for (Verdict.Finding finding : verdict.findings()) {
            boolean onBoard = !finding.cells().isEmpty() && finding.isFault();
            String words = (onBoard || finding.key().isEmpty() ? "" : finding.key() + ": ") + finding.message();
            Parts.add(list.add("li"), "button", finding.isFault() ? "fault" : "warning", words)
                    .on("click", () -> {
                        if (onBoard) {
                            easel.point(finding.cells().get(0));
                        } else {
                            inspector.point(finding.key());
                        }
                    });
        }
    }

    private void showCursor() {
        root.find(".cell-name").setText("Cell " + Position.of(easel.cursor()));
        if (!typingWords) {
            root.find(".cell-words")
                    .setValue(Tiles.of(history.now()).at(easel.cursor()).text());
        }
    }

    private void tookTool() {
        stopPractice();
        easel.markCursor();
    }

    private void reframe(int right, int down) {
        int columns = Numbers.parse(root.find(".columns-count").value());
        int rows = Numbers.parse(root.find(".rows-count").value());
        history.record(new Brushwork(history.now()).reframe(columns, rows, right, down));
    }

    private boolean shortcut(Desk.Shortcut shortcut) {
        boolean inView = root.bounds().width() > 0;
        if (shortcut.typing() || !inView || !List.of("z", "y").contains(shortcut.key())) {
            return false;
        }
        if (shortcut.shift() || shortcut.key().equals("y")) {
            history.redo();
        } else {
            history.undo();
        }
        return true;
    }

    private void test() {
        MatchLevel level = Verdict.of(history.now()).level();
        if (level != null) {
            play(level, () -> (int) (Math.random() * Integer.MAX_VALUE), List.of());
        }
    }

    private void play(MatchLevel level, IntSupplier seeds, List<?> inputs) {
        stopPractice();
        Element table = visit.build("practice");
        root.find(".studio").setHidden(true);
        root.append(table);
        table.find(".restart").on("click", () -> play(level, seeds, inputs));
        table.find(".stop").on("click", () -> {
            stopPractice();
            root.find(".test").focus();
        });
        practice = new Practice(visit, table, level, seeds.getAsInt(), inputs);
    }

    private void stopPractice() {
        if (practice != null) {
            practice.close();
            practice = null;
            root.find(".studio").setHidden(false);
        }
    }
}
