package dev.gemfall.client.admin.textpage;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SaveBar;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.api.model.PageDraft;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Edits the setting {@code pages}, one page in one language at a time. */
public final class TextPagesPage {
    private static final List<String> STATEMENT_LANGUAGES = List.of("en", "de");

    private final PageContext context;
    private final Element page;
    private final Element text;
    private final Element language;
    private final JsonForm form;
    private final SaveBar bar;
    private final TextPagePreview preview;
    private String name = "privacy";
    private String version;

    private TextPagesPage(PageContext context, String version) {
        this.context = context;
        this.version = version;
        page = context.show("text-pages");
        text = page.find("textarea");
        language = page.find("select");
        form = new JsonForm(page, page.find(".save-bar .problems"), this::update);
        bar = new SaveBar(context, page, form, this::save);
        preview = new TextPagePreview(context.api(), context.timers(), page.find(".page-preview"));
    }

    public static void open(PageContext context) {
        AdminApi api = context.api();
        api.request(AdminRoutes.listLanguages()).send(languages -> {
            api.request(AdminRoutes.showSetting(SettingNames.PAGES)).sendForResponse(setting -> {
                new TextPagesPage(context, setting.etag()).start(JsonDraft.of(setting.body()), languages.items());
            });
        });
    }

    private void start(JsonDraft stored, List<LanguageSummary> offered) {
        for (Element choice : page.findAll(".tabs button")) {
            choice.on("click", () -> {
                name = choice.attribute("value");
                showText();
            });
        }
        addLanguages(stored, offered);
        language.on("change", this::showText);
        text.on("input", () -> edit(text.value()));
        page.find(".use-statement").on("click", this::useStatement);
        page.find(".discard").on("click", () -> showSaved(bar.saved()));
        showSaved(stored);
    }

    /** The game's, and then any other in which a text is stored. */
    private void addLanguages(JsonDraft stored, List<LanguageSummary> offered) {
        Set<String> further = new TreeSet<>();
        stored.tree()
                .values()
                .forEach(texts -> further.addAll(new JsonValue(texts).members().keySet()));
        for (LanguageSummary one : offered) {
            SmallWidgets.option(language, one.code(), one.englishName());
            further.remove(one.code());
        }
        further.forEach(code -> SmallWidgets.option(language, code, code));
        language.setValue("en");
    }

    private void showSaved(JsonDraft stored) {
        form.show(stored);
        form.showFaults(List.of());
        bar.setSaved(stored);
        showText();
    }

    private void showText() {
        text.setValue(form.draft().text(path()));
        text.setAttribute("lang", language.value());
        update();
        preview.show(draft());
    }

    /** A page whose last text is emptied leaves the document, which then equals one that never had it. */
    private void edit(String typed) {
        JsonDraft edited = form.draft().with(path(), typed.isEmpty() ? null : typed);
        form.edit(isWritten(edited, name) ? edited : edited.with(name, null));
        preview.showSoon(draft());
    }

    private void update() {
        bar.update();
        for (Element choice : page.findAll(".tabs button")) {
            String chosen = choice.attribute("value");
            choice.setAttribute("aria-current", chosen.equals(name) ? "true" : null);
            choice.find(".badge").setHidden(!isWritten(bar.saved(), chosen));
        }
        page.findAll("[data-page]")
                .forEach(hint -> hint.setHidden(!hint.attribute("data-page").equals(name)));
        page.find(".statement")
                .setHidden(!name.equals("privacy")
                        || !text.value().isEmpty()
                        || !STATEMENT_LANGUAGES.contains(language.value()));
        page.find(".length").setText(NumberFormat.whole(text.value().length()));
        Element published = page.find(".published");
        published.setHidden(bar.saved().text(path()).isBlank());
        published.setAttribute("href", name + "?lang=" + language.value());
    }

    private void useStatement() {
        context.api()
                .request(AdminRoutes.showPrivacyStatement())
                .from(page.find(".use-statement"))
                .send(statement -> {
                    if (name.equals("privacy") && text.value().isEmpty()) {
                        edit(new JsonDraft(statement.json().members()).text("texts." + language.value()));
                        showText();
                        text.focus();
                    }
                });
    }

    private void save() {
        JsonDraft sent = form.draft();
        context.api()
                .request(AdminRoutes.replaceSetting(SettingNames.PAGES, sent.tree()))
                .ifMatch(version)
                .from(bar.button())
                .on("bad_setting", form::refuse)
                .sendForResponse(answer -> {
                    version = answer.etag();
                    form.showFaults(List.of());
                    bar.setSaved(sent);
                    update();
                    context.toasts().showSuccess("Saved. Players see the pages as they are now.");
                });
    }

    private PageDraft draft() {
        return new PageDraft().name(name).language(language.value()).text(text.value());
    }

    private String path() {
        return name + "." + language.value();
    }

    private static boolean isWritten(JsonDraft pages, String name) {
        return !new JsonValue(pages.get(name)).members().isEmpty();
    }
}
