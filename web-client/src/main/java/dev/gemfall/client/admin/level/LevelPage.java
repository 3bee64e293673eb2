package dev.gemfall.client.admin.level;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.admin.shell.Tabs;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.TestPlayAddress;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.ExperimentReport;
import dev.gemfall.client.shared.api.model.NewTestPlay;
import dev.gemfall.client.shared.api.model.PagePastRevision;
import dev.gemfall.client.shared.api.model.PastRevision;
import dev.gemfall.client.shared.api.model.WinningReplay;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** One level: its form, with its name and the ways to save and publish it, and tabs for all that is known of it. */
final class LevelPage implements RatingPanel.EditedLevel {
    private static final String EDIT = "level-edit";
    private static final String RATING = "level-rating";

    private final PageContext context;
    private final AdminGameMode mode;
    private final Element page;
    private final Element name;
    private final NameTranslations names;
    private final Tabs tabs;
    private final LevelForm form;
    private final RatingPanel rating;
    private final PublishingDialogs publishing;
    private final ExperimentDialogs experiments;
    private final LevelSaver saver;

    private boolean discarded;

    LevelPage(PageContext context, AdminGameMode mode, AdminLevel level) {
        this.context = context;
        this.mode = mode;
        page = context.show("level");
        name = page.find(".level-name");
        Element translations = page.find(".level-tabs .names");
        names = new NameTranslations(context.api(), context.theme(), translations, name, typed -> showState());
        tabs = new Tabs(page, page.find(".tabs"), this::showTab);
        publishing = new PublishingDialogs(context.api(), context.dialogs(), this::published);
        experiments = new ExperimentDialogs(context.api(), context.dialogs(), context.json(), this::experimentStarted);
        saver = new LevelSaver(context, page, level, this::document, this::showState);
        form = mode.form().open(context, page.find("#" + EDIT), this::edited);
        rating = new RatingPanel(context.api(), context.theme(), page.find("#" + RATING), this);
        takeAsSaved(level);

        Element test = page.find(".test");
        test.setAttribute("href", AdminLinks.game(TestPlayAddress.EDITED + level.id()));
        // The other two open a link without a click.
        List.of("click", "auxclick", "contextmenu").forEach(event -> test.on(event, this::leaveForTest));
        page.on("input", this::showState);
        name.on("change", () -> form.show(document()));
        translations.on("change", () -> form.show(document()));
        page.find(".save").on("click", this::save);
        page.find(".discard").on("click", this::discard);
        page.find(".retire").on("click", () -> publishing.retire(saver.level()));
        page.find(".call-off").on("click", () -> publishing.callOff(saver.level()));
        Element publish = page.find(".publish");
        publish.on("click", () -> saver.save(publish, () -> publishing.publish(saver.level())));
        Element tryDraft = page.find(".try-draft");
        tryDraft.on("click", () -> saver.save(tryDraft, () -> experiments.tryDraft(saver.level())));
        page.find(".rate-now").on("click", () -> {
            tabs.select(RATING);
            rating.rate();
        });
        context.warnBeforeLeaving(() -> !discarded && saver.isUnsaved());
        context.onSave(this::save);
    }

    @Override
    public Map<String, Object> document() {
        Map<String, Object> document = new LinkedHashMap<>(form.level());
        if (!name.value().equals(new JsonValue(document).text("name"))) {
            document.put("name", name.value());
        }
        return new JsonValue(document).with("names", names.value()).members();
    }

    void showRetuning() {
        form.showRetuning();
    }

    /** The game's tab reads it from there, so a test needs no save. */
    private void leaveForTest() {
        NewTestPlay edited = new NewTestPlay().id(saver.level().id()).edited(new JsonValue(document()));
        context.storage()
                .put(
                        TestPlayAddress.EDITED_KEY,
                        context.json().write(edited.json().members()));
    }

    private void edited() {
        name.setValue(new JsonValue(form.level()).text("name"));
        names.show(form.level().get("names"));
        showState();
    }

    private void edit(Map<String, Object> document) {
        form.show(document);
        edited();
    }

    private void takeAsSaved(AdminLevel level) {
        edit(AdminLevelDisplay.latestDocument(level).members());
        saver.setSaved(level, document());
    }

    private void showState() {
        AdminLevel level = saver.level();
        boolean unsaved = saver.isUnsaved();
        boolean changed = unsaved || level.draft() != null;
        Element status = page.find(".status");
        AdminLevelDisplay.showBadges(status, level);
        SmallWidgets.badge(status, "warn", unsaved ? "Unsaved" : "");
        page.find(".back")
                .setAttribute("href", "#" + LevelListAddress.ofLevel(level).route());
        page.find("h1").setText(AdminLevelDisplay.title(level));
        String publishAt = level.publishAt();
        page.find(".scheduled").setHidden(publishAt == null);
        page.find(".scheduled b").setText(publishAt == null ? "" : UtcTime.describe(publishAt));
        page.find(".save").setDisabled(!unsaved);
        page.find(".discard").setHidden(!changed);
        page.find(".discard").setText(AdminLevelDisplay.isNew(level) ? "Delete" : "Discard");
        Integer experiment = level.experiment();
        page.find(".in-experiment").setHidden(experiment == null);
        page.find(".in-experiment a")
                .setAttribute("href", experiment == null ? null : AdminLinks.experiment(experiment));
        page.find(".try-draft").setHidden(!changed || !AdminLevelDisplay.canStartExperiment(level));
        page.find(".retire").setHidden(!AdminLevelDisplay.isPublished(level) || changed || experiment != null);
        page.find(".publish").setText(AdminLevelDisplay.isRetired(level) ? "List again" : "Publish");
        page.find(".publish").setDisabled(AdminLevelDisplay.isPublished(level) && (!changed || experiment != null));
        context.setTitle(AdminLevelDisplay.title(level));
    }

    private void showTab(String panel) {
        if (panel.equals(RATING)) {
            rating.showWhetherStale();
        } else if (!panel.equals(EDIT)) {
            showHistory(panel, saver.level());
        }
    }

    /** Fills the tab of statistics or that of revisions, both of which need the list of revisions. */
    private void showHistory(String panel, AdminLevel level) {
        Element place = page.find("#" + panel);
        place.setText("");
        if (AdminLevelDisplay.isNew(level)) {
            place.append(context.build("never-published"));
            return;
        }
        Consumer<List<PastRevision>> show = panel.equals("level-players")
                ? new StatisticsPanel(context.api(), context.theme(), place, level.id())::show
                : new RevisionsPanel(
                        context.theme(),
                        context.json(),
                        place,
                        level,
                        this::rollBack,
                        this::tryRevision,
                        this::copyToEditor)::show;
        ApiRequest<PagePastRevision> route = AdminRoutes.listRevisions(level.id());
        context.api().fetchAll(route.paged(PagePastRevision::items), show);
    }

    private void rollBack(PastRevision revision) {
        publishing.rollBack(saver.level(), revision, context.theme().page().localTime(revision.createdAt()));
    }

    private void tryRevision(PastRevision revision) {
        experiments.tryRevision(saver.level(), revision);
    }

    private void experimentStarted(ExperimentReport experiment) {
        context.api()
                .request(AdminRoutes.showAdminLevel(experiment.level()))
                .send(now -> published(now, "The experiment has started."));
    }

    private void copyToEditor(JsonValue revision) {
        Runnable copy = () -> {
            tabs.select(EDIT);
            LevelSaver.unreadableIn(page).forEach(control -> control.setValue(""));
            edit(revision.members());
        };
        if (saver.isUnsaved()) {
            String loss = "The editor has edits that you have not saved.";
            context.dialogs().confirm("Replace your edits?", loss, "Replace them", copy);
        } else {
            copy.run();
        }
    }

    private void save() {
        String saved = "The draft is saved. Players see nothing until you publish it.";
        saver.save(page.find(".save"), () -> {
            context.toasts().showSuccess(saver.level().draft() == null ? "There are no edits to save." : saved);
        });
    }

    private void published(AdminLevel now, String news) {
        if (saver.isUnsaved()) {
            saver.setSaved(now, AdminLevelDisplay.latestDocument(now).members());
        } else {
            takeAsSaved(now);
        }
        showTab(tabs.selected());
        context.toasts().showSuccess(news);
    }

    private void discard() {
        AdminLevel level = saver.level();
        if (AdminLevelDisplay.isNew(level)) {
            String loss = "It was never published, so nothing of it is kept.";
            String title = "Delete " + AdminLevelDisplay.title(level) + "?";
            context.dialogs().confirm(title, loss, "Delete", () -> deleteDraft(this::leave));
        } else {
            String loss = "The level goes back to how it was last published.";
            Runnable confirmed = level.draft() != null ? () -> deleteDraft(context::reload) : context::reload;
            context.dialogs().confirm("Discard the draft?", loss, "Discard", confirmed);
        }
    }

    private void deleteDraft(Runnable then) {
        context.api()
                .request(AdminRoutes.discardDraft(saver.level().id()))
                .ifMatch(saver.level().version())
                .on("no_such_level", gone -> then.run())
                .send(gone -> then.run());
    }

    private void leave() {
        discarded = true;
        context.go(LevelsSection.listOf(mode));
    }

    @Override
    public boolean matches(Map<String, Object> level) {
        return context.json().write(level).equals(context.json().write(document()));
    }

    @Override
    public void set(String key, Object value, String news) {
        edit(new JsonValue(document()).with(key, value).members());
        context.toasts().showSuccess(news);
    }

    @Override
    public LevelForm form() {
        return form;
    }

    @Override
    public void replay(Map<String, Object> rated, WinningReplay replay) {
        tabs.select(EDIT);
        form.replay(rated, replay);
    }
}
