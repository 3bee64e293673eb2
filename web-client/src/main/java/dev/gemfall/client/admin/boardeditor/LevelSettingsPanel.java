package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.PrettyJson;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.admin.shell.Tabs;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.level.LessonNames;
import dev.gemfall.rules.match.level.MatchKeys;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The level's keys beside the board: as a form, and as JSON. */
final class LevelSettingsPanel {
    private static final String JSON_PANEL = "keys-json";
    private static final String CHAPTER_NAMES = MatchKeys.CHAPTER_NAMES.name();

    private final Element root;
    private final UndoHistory history;
    private final Json json;
    private final Tabs tabs;
    private final LevelKeyFields fields;
    private final NameTranslations chapterNames;
    private final GoalRows goals;
    private final SpawnRows spawns;
    private final Element source;

    private @Nullable EditableLevel inSource;

    /** Such text is in no step of the history, so nothing may replace it. */
    private boolean unreadable;

    /** {@code tabShown} gets the id of each panel that the admin turns to. */
    LevelSettingsPanel(
            Element root, AdminApi api, Theme theme, UndoHistory history, Json json, Consumer<String> tabShown) {
        this.root = root;
        this.history = history;
        this.json = json;
        tabs = new Tabs(root, root.find(".tabs"), panel -> {
            root.setClass("wide", panel.equals(JSON_PANEL));
            tabShown.accept(panel);
        });
        fields = new LevelKeyFields(root, history, json);
        chapterNames = new NameTranslations(
                api,
                theme,
                root.find(".names"),
                root.find("[data-key=chapter]"),
                names -> history.record(history.now().with(CHAPTER_NAMES, names), CHAPTER_NAMES));
        root.find(".names").on("change", history::endStep);
        goals = new GoalRows(root.find("[data-rows=collect]"), theme, history);
        spawns = new SpawnRows(root.find("[data-rows=spawns]"), theme, history);
        LessonNames.all().forEach(lesson -> SmallWidgets.option(root.find("#lessons"), lesson, lesson));
        source = root.find("textarea");
        source.on("input", this::readSource);
        source.on("change", () -> {
            history.endStep();
            if (source.value().trim().isEmpty()) {
                writeSource();
            }
        });
    }

    void show(LevelReport report) {
        fields.show(report);
        chapterNames.show(history.now().get(CHAPTER_NAMES));
        root.find(".names").setHidden(history.now().get(MatchKeys.CHAPTER.name()) == null);
        goals.show();
        spawns.show();
        root.findAll("[data-rows]")
                .forEach(rows -> rows.setClass("blamed", report.hasFaultIn(rows.attribute("data-rows"))));
        if (unreadable ? source.value().isEmpty() : !history.now().equals(inSource)) {
            writeSource();
        }
    }

    /** Goes to the control of a key, or to the JSON if it has none. */
    void point(String key) {
        for (Element panel : root.findAll("[role=tabpanel]")) {
            for (Element control : panel.findAll("[data-key], [data-rows]")) {
                if (key.equals(control.attribute("data-key") + control.attribute("data-rows"))) {
                    tabs.select(panel.attribute("id"));
                    control.scrollIntoView();
                    control.focus();
                    return;
                }
            }
        }
        tabs.select(JSON_PANEL);
        source.focus();
    }

    private void writeSource() {
        inSource = history.now();
        source.setValue(PrettyJson.write(json, inSource.keys()));
        showReadable(true);
    }

    private void readSource() {
        JsonValue typed = new JsonValue(json.parse(source.value()));
        boolean readable = typed.tree() instanceof Map<?, ?>;
        showReadable(readable);
        if (readable) {
            inSource = new EditableLevel(typed.members());
            history.record(inSource, JSON_PANEL);
        }
    }

    private void showReadable(boolean readable) {
        unreadable = !readable;
        source.setAttribute("aria-invalid", readable ? null : "true");
        root.find(".unreadable").setHidden(readable);
    }
}
