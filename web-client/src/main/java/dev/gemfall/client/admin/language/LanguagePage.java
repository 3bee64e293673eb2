package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.LanguageReport;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.api.model.PluralExamples;
import dev.gemfall.client.shared.api.model.UploadedTranslation;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;

/** One language: how far it is, the file to download and to upload, and its texts. */
final class LanguagePage {
    private final PageContext context;
    private final Element page;
    private final String code;
    private final TextListPanel list;
    private final UploadPanel upload;
    private TranslatedTexts texts;

    private LanguagePage(PageContext context, TranslatedTexts texts) {
        this.context = context;
        this.texts = texts;
        code = language().code();
        page = context.show("language-page");
        list = new TextListPanel(context.api(), context.theme(), page.find(".texts"), texts, this::takeReport);
        upload = new UploadPanel(context.api(), page.find(".upload"), language(), this::uploaded);
        offerDownload(page.find(".download-all"), false);
        offerDownload(page.find(".download-rest"), true);
        page.find(".remove").on("click", this::askToRemove);
        context.warnBeforeLeaving(list::hasEdits);
    }

    static void open(PageContext context, String written) {
        AdminApi api = context.api();
        String code = AdminApi.encode(written);
        api.request(AdminRoutes.showLanguage(code)).send(report -> {
            api.request(AdminRoutes.downloadMessages(code)).send(file -> {
                api.request(AdminRoutes.downloadMessages("en"))
                        .send(english -> new LanguagePage(context, new TranslatedTexts(report, file, english)).start());
            });
        });
    }

    private void start() {
        String name = language().englishName();
        context.setTitle(name);
        page.findAll(".language-name").forEach(place -> place.setText(name));
        page.find(".own-name")
                .setText(language().name().equals(name) ? "" : language().name());
        page.find(".own-name").setAttribute("lang", code);
        for (PluralExamples form : texts.report().plurals()) {
            Element row = page.find(".plurals tbody").append(context.build("plural-row"));
            row.find("code").setText("start.moves." + form.form());
            row.find(".numbers").setText(TranslatedTexts.numbersOf(form));
        }
        page.find(".plurals tbody").append(page.find(".other-numbers"));
        showSummary();
    }

    private LanguageSummary language() {
        return texts.report().language();
    }

    private void showSummary() {
        TranslationProgress progress = new TranslationProgress(language());
        progress.showIn(page.find(".translation-progress"));
        page.find(".offered").setHidden(!progress.isOffered());
        page.findAll(".not-offered").forEach(note -> note.setHidden(progress.isOffered()));
        page.find(".download-rest")
                .setHidden(progress.done() == 0 || progress.done() == language().texts());
        page.find(".remove").setHidden(language().uploaded() == 0);
        page.find(".remove").setText(language().builtIn() ? "Remove your texts" : "Remove the language");
        upload.setPresent(language());
    }

    private void offerDownload(Element button, boolean onlyRest) {
        button.on(
                "click",
                () -> context.api()
                        .request(AdminRoutes.downloadMessages(code, onlyRest))
                        .from(button)
                        .download("gemfall-" + code + (onlyRest ? "-left" : "") + ".json"));
    }

    private void uploaded(UploadedTranslation outcome) {
        context.toasts()
                .showSuccess(language().englishName() + " is published. Players get it when they next open the game.");
        takeReport(outcome.report(), list::layOut);
    }

    /** The file is fetched again, since a text that was removed may leave another in its place. */
    private void takeReport(LanguageReport report, Runnable then) {
        context.api().request(AdminRoutes.downloadMessages(code)).send(file -> {
            texts = new TranslatedTexts(report, file, texts.english());
            showSummary();
            list.setTexts(texts);
            then.run();
        });
    }

    private void askToRemove() {
        String name = language().englishName();
        String loss = "This deletes the " + NumberFormat.count(language().uploaded(), "text") + " that you have in "
                + name + ", and cannot be undone. Download the file first if you may want it again.";
        String effect = language().builtIn()
                ? "Players get " + name + " as the game came with it."
                : "Players can no longer choose " + name
                        + ", and get another of their browser’s languages, or English.";
        ModalDialog dialog = context.dialogs()
                .create(language().builtIn() ? "Remove your texts in " + name + "?" : "Remove " + name + "?")
                .text(loss)
                .text(effect)
                .text("Names that were translated in the editor of a level, an item or the like are kept.");
        Element download = SmallWidgets.add(dialog.sideActions(), "button", "button quiet", "Download the file");
        download.setAttribute("type", "button");
        offerDownload(download, false);
        dialog.openToSend(
                "Remove", "danger", () -> context.api().request(AdminRoutes.removeTranslation(code)), gone -> {
                    list.dropEdits();
                    context.toasts().showSuccess("Your texts in " + name + " are removed.");
                    context.go(LanguagesPage.ROUTE);
                });
    }
}
