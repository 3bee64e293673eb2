package dev.gemfall.client.admin.language;

import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.FaultList;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.LanguageSummary;
import dev.gemfall.client.shared.api.model.UploadedTranslation;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes a translator's file, shows what it would do, and publishes it when the admin says so. */
final class UploadPanel {
    private final AdminApi api;
    private final Element root;
    private final Element problems;
    private final Element publish;
    private final Consumer<UploadedTranslation> published;
    private LanguageSummary present;
    private @Nullable ChosenFile file;

    UploadPanel(AdminApi api, Element root, LanguageSummary present, Consumer<UploadedTranslation> published) {
        this.api = api;
        this.root = root;
        this.present = present;
        this.published = published;
        problems = root.find(".problems");
        publish = root.find(".publish");
        FileDropZone.on(root.find(".drop"), files -> preview(files.get(0)));
        publish.on("click", this::publish);
        root.find(".drop-file").on("click", this::close);
    }

    void setPresent(LanguageSummary language) {
        present = language;
    }

    private void preview(ChosenFile chosen) {
        file = chosen;
        root.find(".upload-preview").setHidden(false);
        root.find(".file-name").setText(chosen.name());
        problems.setText("");
        showOutcome("busy", "Checking the file…");
        api.request(AdminRoutes.uploadMessages(present.code(), chosen, true))
                .storingNothing()
                .orElse(refusal -> ifStillChosen(chosen, () -> refuse(refusal)))
                .send(outcome -> ifStillChosen(chosen, () -> showPreview(outcome)));
    }

    private void ifStillChosen(ChosenFile asked, Runnable then) {
        if (asked.equals(file)) {
            then.run();
        }
    }

    private void refuse(ApiResponse<?> refusal) {
        showOutcome("", "The file was not taken, so nothing has changed. Put this right, and choose it again.");
        FaultList.showProblem(problems, refusal);
        problems.scrollIntoView();
    }

    private void showPreview(UploadedTranslation outcome) {
        FaultList.show(problems, List.of(), FaultList.read(outcome.warnings()));
        if (outcome.changed() == 0) {
            showOutcome("", "This file changes nothing: the game has these texts already.");
            return;
        }
        TranslationProgress before = new TranslationProgress(present);
        TranslationProgress after = new TranslationProgress(outcome.report().language());
        showOutcome(
                "info",
                "It changes " + NumberFormat.count(outcome.changed(), "text") + ". " + present.englishName()
                        + " will be " + after.percent() + " translated (now " + before.percent() + "). " + after.rest()
                        + ".");
        publish.setText(before.isOffered() ? "Publish" : "Add " + present.englishName() + " to the game");
        publish.setHidden(false);
        publish.scrollIntoView();
    }

    private void showOutcome(String tone, String words) {
        publish.setHidden(true);
        root.find(".outcome").setAttribute("class", "outcome callout " + tone);
        root.find(".outcome").setText(words);
    }

    private void publish() {
        ChosenFile sent = Objects.requireNonNull(file);
        api.request(AdminRoutes.uploadMessages(present.code(), sent))
                .from(publish)
                .orElse(this::refuse)
                .send(outcome -> {
                    ifStillChosen(sent, this::close);
                    published.accept(outcome);
                });
    }

    private void close() {
        file = null;
        root.find(".upload-preview").setHidden(true);
        root.find(".drop input").focus();
    }
}
