package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.admin.shell.Tabs;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;

/** One level: its form, with its name and the ways to save and publish it, and tabs for all that is known of it. */
final class LevelPage {
    private static final String EDIT = "level-edit";
    private static final String RATING = "level-rating";

    private final PageContext visit;
    private final AdminGameMode mode;
    private final Element page;
    private final Element name;
    private final Tabs tabs;
    private final LevelForm form;
    private final RatingPanel rating;
    private final PublishingDialogs publishing;
    private final LevelSaver saver;

    private boolean discarded;

    LevelPage(PageContext visit, AdminGameMode mode, AdminLevel level) {
        this.visit = visit;
        this.mode = mode;
        page = visit.show("level");
        name = page.find(".level-name");
        tabs = new Tabs(page, page.find(".tabs"), this::opened);
        publishing = new PublishingDialogs(visit, this::published);
        saver = new LevelSaver(visit, page, level, this::document, this::showState);
        form = mode.form().open(visit, page.find("#" + EDIT), this::edited);
        rating = new RatingPanel(visit, page.find("#" + RATING), new Subject());
        takeAsSaved(level);

        page.find(".back").setAttribute("href", "#" + LevelsSection.listOf(mode));
        page.on("input", this::showState);
        name.on("change", () -> form.show(document()));
        page.find(".save").on("click", this::save);
        page.find(".discard").on("click", this::discard);
        page.find(".retire").on("click", () -> publishing.retire(saver.level()));
        Element publish = page.find(".publish");
        publish.on("click", () -> saver.save(publish, () -> publishing.publish(saver.level())));
        page.find(".rate-now").on("click", () -> {
            tabs.select(RATING);
            rating.rate();
        });
        visit.guard(() -> !discarded && saver.isUnsaved());
        visit.onSave(this::save);
    }

    private Map<String, Object> document() {
        Map<String, Object> document = new LinkedHashMap<>(form.level());
        if (!name.value().equals(new JsonValue(document).text("name"))) {
            document.put("name", name.value());
        }
        return document;
    }

    private void edited() {
        name.setValue(new JsonValue(form.level()).text("name"));
        showState();
    }

    private void edit(Map<String, Object> document) {
        form.show(document);
        edited();
    }

    private void takeAsSaved(AdminLevel level) {
        edit(level.document().members());
        saver.setSaved(level, document());
    }

    private void showState() {
        AdminLevel level = saver.level();
        boolean unsaved = saver.isUnsaved();
        Element status = page.find(".status");
        status.setText("");
        level.addBadges(status);
        SmallWidgets.badge(status, "warn", unsaved ? "Unsaved" : "");
        page.find("h1").setText(level.name());
        page.find(".save").setDisabled(!unsaved);
        page.find(".discard").setHidden(!unsaved && !level.hasDraft());
        page.find(".discard").setText(level.isNew() ? "Delete" : "Discard");
        page.find(".retire").setHidden(!level.isPublished() || unsaved || level.hasDraft());
        page.find(".publish").setText(level.isRetired() ? "List again" : "Publish");
        page.find(".publish").setDisabled(level.isPublished() && !unsaved && !level.hasDraft());
        visit.setTitle(level.name());
    }

    private void opened(String panel) {
        AdminLevel level = saver.level();
        Element place = page.find("#" + panel);
        switch (panel) {
            case RATING -> rating.showWhetherStale();
            case "level-players" -> StatisticsPanel.show(visit, place, level);
            case "level-revisions" ->
                RevisionsPanel.show(
                        visit, place, level, revision -> publishing.rollBack(level, revision), this::copyToEditor);
            default -> {}
        }
    }

    private void copyToEditor(JsonValue revision) {
        Runnable copy = () -> {
            tabs.select(EDIT);
            LevelSaver.unreadableIn(page).forEach(control -> control.setValue(""));
            edit(revision.members());
        };
        if (saver.isUnsaved()) {
            visit.confirm("Replace your edits?", "The editor has edits that you have not saved.", "Replace them", copy);
        } else {
            copy.run();
        }
    }

    private void save() {
        String saved = "The draft is saved. Players see nothing until you publish it.";
        saver.save(
                page.find(".save"),
                () -> visit.notices().say(saver.level().hasDraft() ? saved : "There are no edits to save."));
    }

    private void published(AdminLevel now) {
        if (saver.isUnsaved()) {
            saver.setSaved(now, now.document().members());
        } else {
            takeAsSaved(now);
        }
        opened(tabs.selected());
    }

    private void discard() {
        AdminLevel level = saver.level();
        if (level.isNew()) {
            String loss = "It was never published, so nothing of it is kept.";
            visit.confirm("Delete " + level.name() + "?", loss, "Delete", () -> deleteDraft(this::leave));
        } else {
            String loss = "The level goes back to how it was last published.";
            Runnable confirmed = level.hasDraft() ? () -> deleteDraft(visit::reload) : visit::reload;
            visit.confirm("Discard the draft?", loss, "Discard", confirmed);
        }
    }

    private void deleteDraft(Runnable then) {
        visit.api()
                .delete(saver.level().route() + "/draft")
                .ifMatch(saver.level().version())
                .on("no_such_level", gone -> then.run())
                .send(gone -> then.run());
    }

    private void leave() {
        discarded = true;
        visit.go(LevelsSection.listOf(mode));
    }

    private final class Subject implements RatingPanel.Subject {
        @Override
        public Map<String, Object> document() {
            return LevelPage.this.document();
        }

        @Override
        public void set(String key, Object value) {
            Map<String, Object> document = document();
            document.put(key, value);
            edit(document);
        }

        @Override
        public boolean canReplay() {
            return form.canReplay();
        }

        @Override
        public void replay(Map<String, Object> rated, JsonValue replay) {
            tabs.select(EDIT);
            form.replay(rated, replay);
        }
    }
}
