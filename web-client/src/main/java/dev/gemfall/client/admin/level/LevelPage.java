package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.Call;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Tabs;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One level: its form, with its name and the ways to save and publish it, and tabs for all that is known of it. */
final class LevelPage {
    private static final String EDIT = "level-edit";
    private static final String RATING = "level-rating";

    private final Visit visit;
    private final LevelMode mode;
    private final Element page;
    private final Element name;
    private final Tabs tabs;
    private final LevelForm form;
    private final RatingPanel rating;
    private final Publishing publishing;

    private AdminLevel level;
    /** The document as the server has it, in JSON; empty until the form shows it. */
    private String saved = "";

    /** A save or a publication that was asked for during a save, and needs the version which that will give. */
    private Runnable afterSave = () -> {};

    LevelPage(Visit visit, LevelMode mode, AdminLevel level) {
        this.visit = visit;
        this.mode = mode;
        this.level = level;
        page = visit.show("level");
        name = page.find(".level-name");
        tabs = new Tabs(page, page.find(".tabs"), this::opened);
        publishing = new Publishing(visit, this::published);
        form = mode.form().open(visit, page.find("#" + EDIT), this::edited);
        rating = new RatingPanel(visit, page.find("#" + RATING), new Subject());
        takeAsSaved();

        page.find(".back").setAttribute("href", "#" + LevelsSection.listOf(mode));
        page.on("input", this::showState);
        name.on("change", () -> form.show(document()));
        page.find(".save").on("click", this::save);
        page.find(".discard").on("click", this::discard);
        page.find(".retire").on("click", () -> publishing.retire(this.level));
        page.find(".publish").on("click", () -> saveFrom(".publish", () -> publishing.publish(this.level)));
        page.find(".rate-now").on("click", () -> {
            tabs.select(RATING);
            rating.rate();
        });
        visit.guard(this::isUnsaved);
        visit.onSave(this::save);
    }

    private Map<String, Object> document() {
        Map<String, Object> document = new LinkedHashMap<>(form.level());
        if (!name.value().equals(new Doc(document).text("name"))) {
            document.put("name", name.value());
        }
        return document;
    }

    private String asJson() {
        return visit.platform().json().write(document());
    }

    private boolean isUnsaved() {
        return !saved.isEmpty()
                && (!saved.equals(asJson()) || !unreadableIn(page).isEmpty());
    }

    /** The controls whose text is not in the document: JSON that is none, and a number field that holds no number. */
    private static List<Element> unreadableIn(Element part) {
        List<Element> controls = new ArrayList<>(part.findAll("textarea[aria-invalid]"));
        part.findAll("input[type=number]:invalid:not(:required)").stream()
                .filter(number -> number.value().isEmpty())
                .forEach(controls::add);
        return controls;
    }

    private void pointAtUnreadable() {
        for (Element tab : page.findAll("[role=tab]")) {
            if (!unreadableIn(page.find("#" + tab.attribute("aria-controls"))).isEmpty()) {
                tab.click();
            }
        }
        unreadableIn(page).get(0).focus();
        visit.notices().complain("Nothing was saved, because what is typed here cannot be read. Mend it first.");
    }

    private void edited() {
        if (!saved.isEmpty()) {
            name.setValue(new Doc(form.level()).text("name"));
            showState();
        }
    }

    private void edit(Map<String, Object> document) {
        form.show(document);
        name.setValue(new Doc(document).text("name"));
        showState();
    }

    private void takeAsSaved() {
        edit(level.document().members());
        saved = asJson();
        showState();
    }

    private void showState() {
        boolean unsaved = isUnsaved();
        Element status = page.find(".status");
        status.setText("");
        level.addBadges(status);
        Parts.badge(status, "warn", unsaved ? "Unsaved" : "");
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

    private void copyToEditor(Doc revision) {
        Runnable copy = () -> {
            tabs.select(EDIT);
            edit(revision.members());
        };
        if (isUnsaved()) {
            visit.confirm("Replace your edits?", "The editor has edits that you have not saved.", "Replace them", copy);
        } else {
            copy.run();
        }
    }

    private void save() {
        saveFrom(
                ".save",
                () -> visit.notices()
                        .say(
                                level.hasDraft()
                                        ? "The draft is saved. Players see nothing until you publish it."
                                        : "There are no edits to save."));
    }

    /** Runs {@code then} once the server has what the page shows. */
    private void saveFrom(String button, Runnable then) {
        Element pressed = page.find(button);
        if (!page.findAll(".save[aria-busy], .publish[aria-busy]").isEmpty()) {
            afterSave = () -> saveFrom(button, then);
            return;
        }
        afterSave = () -> {};
        if (!unreadableIn(page).isEmpty()) {
            pointAtUnreadable();
        } else if (isUnsaved()) {
            store(pressed, then);
        } else {
            // Another admin may have changed or deleted what this page takes for saved.
            visit.api()
                    .get(level.route())
                    .from(pressed)
                    .on("no_such_level", deleted -> offerToRestore(pressed, then))
                    .orElse(visit.notices()::complain)
                    .send(present -> {
                        if (new AdminLevel(present.body()).version().equals(level.version())) {
                            finishSave(then);
                        } else {
                            store(pressed, then);
                        }
                    });
        }
    }

    private void store(Element pressed, Runnable then) {
        send(
                visit.api()
                        .put(level.route() + "/draft")
                        .body(document())
                        .ifMatch(level.version())
                        .on("no_such_level", deleted -> offerToRestore(pressed, then)),
                pressed,
                then);
    }

    private void offerToRestore(Element pressed, Runnable then) {
        visit.dialog("Somebody else has deleted this level")
                .text("It is still on this page, and you can save it as a draft again.")
                .cancel("Keep editing", () -> {})
                .choice(
                        "Save it again",
                        "primary",
                        () -> send(
                                visit.api()
                                        .post("levels")
                                        .body(Map.of("id", level.id(), "level", document()))
                                        .on("level_exists", restored -> store(pressed, then)),
                                pressed,
                                then))
                .open();
    }

    private void send(Call call, Element pressed, Runnable then) {
        String sent = asJson();
        call.from(pressed).send(answer -> {
            level = new AdminLevel(answer.body());
            saved = sent;
            showState();
            finishSave(then);
        });
    }

    private void finishSave(Runnable then) {
        then.run();
        afterSave.run();
    }

    private void published(AdminLevel now) {
        boolean unsaved = isUnsaved();
        level = now;
        if (unsaved) {
            saved = visit.platform().json().write(level.document().members());
            showState();
        } else {
            takeAsSaved();
        }
        opened(tabs.selected());
    }

    private void discard() {
        Runnable deleted = () -> {
            saved = "";
            if (level.isNew()) {
                visit.go(LevelsSection.listOf(mode));
            } else {
                visit.reload();
            }
        };
        Runnable confirmed = level.hasDraft()
                ? () -> visit.api()
                        .delete(level.route() + "/draft")
                        .ifMatch(level.version())
                        .on("no_such_level", gone -> deleted.run())
                        .send(gone -> deleted.run())
                : visit::reload;
        if (level.isNew()) {
            visit.confirm(
                    "Delete " + level.name() + "?",
                    "It was never published, so nothing of it is kept.",
                    "Delete",
                    confirmed);
        } else {
            visit.confirm(
                    "Discard the draft?", "The level goes back to how it was last published.", "Discard", confirmed);
        }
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
        public void replay(Map<String, Object> rated, Doc replay) {
            tabs.select(EDIT);
            form.replay(rated, replay);
        }
    }
}
