package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelForm;
import dev.gemfall.client.admin.ordering.OrderFields;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.WinningReplay;
import dev.gemfall.client.shared.board.BoardThumbnail;
import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.editing.BoardEdit;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The form of a board level: a palette, the board with its faults, and the level's keys. */
public final class BoardEditor implements LevelForm {
    private static final String GENERATOR_PANEL = "keys-generate";

    private final PageContext context;
    private final Element root;
    private final UndoHistory history;
    private final ToolPalette palette;
    private final EditorCanvas canvas;
    private final LevelSettingsPanel settings;

    private boolean started;
    private boolean typingWords;
    private @Nullable BoardPracticeGame practice;
    private @Nullable GeneratorPanel generator;

    private BoardEditor(PageContext context, Element host, Runnable edited) {
        this.context = context;
        root = host.append(context.build("editor"));
        history = new UndoHistory(() -> {
            refresh();
            edited.run();
        });
        palette = new ToolPalette(root.find(".palette"), context.theme(), history, this::toolChanged);
        canvas =
                new EditorCanvas(root.find(".easel"), context.theme().skin(), history, palette::tool, this::showCursor);
        settings = new LevelSettingsPanel(
                root.find(".inspector"), context.api(), context.theme(), history, context.json(), this::showTab);
        root.find(".undo").on("click", history::undo);
        root.find(".redo").on("click", history::redo);
        root.find(".test").on("click", this::test);
        root.findAll(".columns-count, .rows-count").forEach(side -> side.on("change", () -> resize(0, 0)));
        for (Element arrow : root.findAll("[data-right]")) {
            int right = Integer.parseInt(arrow.attribute("data-right"));
            int down = Integer.parseInt(arrow.attribute("data-down"));
            arrow.on("click", () -> resize(right, down));
        }
        Element words = root.find(".cell-words");
        words.on("input", () -> {
            typingWords = true;
            history.record(
                    new BoardEdit(history.now()).type(canvas.cursor(), words.value()), "words of " + canvas.cursor());
            typingWords = false;
        });
        words.on("change", () -> {
            history.endStep();
            showCursor();
        });
        for (int side = Cell.SHORTEST_SIDE; side <= Cell.SIDE; side++) {
            String cells = String.valueOf(side);
            root.findAll(".columns-count, .rows-count").forEach(select -> SmallWidgets.option(select, cells, cells));
        }
        context.onShortcut(this::shortcut);
        context.onLeave(this::stopPractice);
    }

    public static AdminGameMode mode() {
        Map<String, Object> starter = TreeBuilder.of("mode", MatchLevel.MODE)
                .and("gems", "0-4")
                .and("moves", 20)
                .and("collect", "0:20")
                .and("bonuses", true)
                .build();
        return new AdminGameMode(
                MatchLevel.MODE,
                "Board",
                "editor.html",
                starter,
                level -> MatchLevel.MODE.equals(level.get("mode")),
                BoardEditor::new,
                BoardEditor::draw);
    }

    @Override
    public void show(Map<String, Object> level) {
        if (started) {
            history.record(new EditableLevel(level));
        } else {
            started = true;
            history.startFrom(new EditableLevel(level));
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
    public void replay(Map<String, Object> level, WinningReplay replay) {
        play(MatchLevelReader.read(level), replay::seed, replay.inputsAsTrees());
    }

    private static void draw(Theme theme, Element square, JsonValue document, boolean annotated) {
        EditableLevel level = new EditableLevel(document.members());
        square.add("canvas", "backdrop");
        square.add("canvas", "pieces");
        BoardThumbnail picture = new BoardThumbnail(square, theme.skin());
        square.onResize(() -> picture.show(
                TileGrid.of(level).grid(),
                level.presentation(),
                annotated ? LevelSpriteBuilder.annotated(level) : LevelSpriteBuilder.plain(level)));
    }

    private void refresh() {
        stopPractice();
        LevelReport report = LevelReport.of(history.now());
        TileGrid tiles = TileGrid.of(history.now());
        palette.show();
        canvas.show(report);
        settings.show(report);
        listFindings(report);
        root.find(".columns-count").setValue(String.valueOf(tiles.columns()));
        root.find(".rows-count").setValue(String.valueOf(tiles.rows()));
        root.find(".undo").setDisabled(!history.canUndo());
        root.find(".redo").setDisabled(!history.canRedo());
        root.find(".test").setDisabled(report.level() == null);
    }

    private void listFindings(LevelReport report) {
        Element summary = root.find(".verdict .badge");
        int count = report.findings().size();
        boolean valid = report.level() != null;
        summary.setAttribute("class", "badge " + (!valid ? "bad" : count > 0 ? "warn" : "good"));
        summary.setText(count == 0 ? "No faults" : NumberFormat.count(count, valid ? "warning" : "fault"));
        Element list = root.find(".verdict ul");
        list.setText("");
        for (LevelReport.Finding finding : report.findings()) {
            boolean onBoard = !finding.cells().isEmpty() && finding.isFault();
            String words = (onBoard || finding.key().isEmpty() ? "" : finding.key() + ": ") + finding.message();
            SmallWidgets.add(list.add("li"), "button", finding.isFault() ? "fault" : "warning", words)
                    .on("click", () -> {
                        if (onBoard) {
                            canvas.point(finding.cells().get(0));
                        } else {
                            settings.point(finding.key());
                        }
                    });
        }
    }

    private void showCursor() {
        root.find(".cell-name").setText("Cell " + Position.of(canvas.cursor()));
        if (!typingWords) {
            root.find(".cell-words")
                    .setValue(TileGrid.of(history.now()).at(canvas.cursor()).text());
        }
    }

    @Override
    public void showRetuning() {
        root.find("[aria-controls=" + GENERATOR_PANEL + "]").click();
    }

    private void showTab(String panel) {
        if (panel.equals(GENERATOR_PANEL)) {
            context.loadTemplates(OrderFields.TEMPLATES, () -> {
                if (generator == null) {
                    generator = new GeneratorPanel(
                            root.find("#" + panel), context.api(), context.dialogs(), context.theme(), history);
                }
            });
        }
    }

    private void toolChanged() {
        stopPractice();
        canvas.markCursor();
    }

    private void resize(int right, int down) {
        int columns = Numbers.parse(root.find(".columns-count").value());
        int rows = Numbers.parse(root.find(".rows-count").value());
        history.record(new BoardEdit(history.now()).resize(columns, rows, right, down));
    }

    private boolean shortcut(AdminPlatform.Shortcut shortcut) {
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
        MatchLevel level = LevelReport.of(history.now()).level();
        if (level != null) {
            play(level, () -> (int) (Math.random() * Integer.MAX_VALUE), List.of());
        }
    }

    private void play(MatchLevel level, IntSupplier seeds, List<?> inputs) {
        stopPractice();
        Element table = root.append(context.build("practice"));
        root.find(".studio").setHidden(true);
        table.find(".restart").on("click", () -> play(level, seeds, inputs));
        table.find(".stop").on("click", () -> {
            stopPractice();
            root.find(".test").focus();
        });
        practice = new BoardPracticeGame(context, table, level, seeds.getAsInt(), inputs);
    }

    private void stopPractice() {
        if (practice != null) {
            practice.close();
            practice = null;
            root.find(".studio").setHidden(false);
        }
    }
}
