package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.form.PublishAtField;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.NewChapter;
import dev.gemfall.client.shared.api.model.PublishedChapter;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.SceneryNames;
import dev.gemfall.client.shared.skin.Theme;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Asks for a chapter's name and order, and publishes it. The name chooses the scenery, so the two follow each other. */
final class ChapterDialog {
    private final AdminApi api;
    private final Theme theme;
    private final PickedLevelList levels;
    private final ModalDialog dialog;
    private final Element fields;
    private final Element name;
    private final NameTranslations names;
    private final PublishAtField time;

    ChapterDialog(AdminApi api, Dialogs dialogs, Theme theme, PickedLevelList levels) {
        this.api = api;
        this.theme = theme;
        this.levels = levels;
        dialog = dialogs.create(
                        "Publish " + NumberFormat.count(levels.documents().size(), "level") + " as a chapter")
                .wide();
        fields = dialog.addContent("new-chapter");
        name = fields.find("[name=name]");
        names = new NameTranslations(api, theme, fields.find(".names"), name, typed -> {});
        time = new PublishAtField(dialog);
    }

    /** {@code published} also gets the instant for which the chapter is scheduled, or null. */
    void open(BiConsumer<PublishedChapter, @Nullable String> published) {
        SceneryNames.all(theme.skin()).forEach(this::addScenery);
        name.on("input", this::showScenery);
        showScenery();
        dialog.openToSend(
                "Publish",
                "primary",
                () -> api.request(AdminRoutes.publishChapter(new NewChapter()
                        .name(name.value())
                        .names(names.value() == null ? null : new JsonValue(names.value()))
                        .levels(levels.documents())
                        .at(time.read()))),
                chapter -> published.accept(chapter, time.read()));
        levels.showIn(fields.find(".picked-levels"));
    }

    private void addScenery(String scenery) {
        Element choice = fields.find(".sceneries").append(theme.build("scenery-choice"));
        theme.showSprite(choice.find("img"), scenery.equals(SceneryNames.GARDEN) ? scenery : "scene-" + scenery);
        choice.find("span").setText(SceneryNames.title(scenery));
        choice.find("input").setAttribute("value", scenery);
        choice.find("input").on("change", () -> {
            name.setValue(SceneryNames.rename(theme.skin(), name.value(), scenery));
            showScenery();
        });
    }

    private void showScenery() {
        String scenery = SceneryNames.of(theme.skin(), name.value());
        fields.findAll(".sceneries input")
                .forEach(choice -> choice.setChecked(choice.value().equals(scenery)));
    }
}
