package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.art.AssetUploader;
import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.SaveBar;
import dev.gemfall.client.admin.form.SettingNames;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Failures;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code #/garden} edits the setting {@code garden}, an area and a task at a time. */
public final class GardenPage {
    private final PageContext context;
    private final ContentsFields contents;
    private final StarBudget budget;
    private final Element page;
    private final JsonForm form;
    private final SaveBar bar;
    private final GardenEditor editor;
    private final AreaPanel areas;
    private final TaskPanel tasks;
    private final StagePreview stage;
    private String version = "";

    private @Nullable Refusal refusal;

    /** The server's faults, which hold for as long as the draft is the one that it refused. */
    private record Refusal(JsonDraft draft, List<Fault> faults) {}

    private GardenPage(PageContext context, ContentsFields contents, StarBudget budget) {
        this.context = context;
        this.contents = contents;
        this.budget = budget;
        page = context.show("garden-page");
        form = new JsonForm(page, page.find(".problems"), this::update);
        bar = new SaveBar(context, page, form, this::askAndSave);
        editor = new GardenEditor(form, this::layOut);
        ArtSlots slots = new ArtSlots(context.theme(), this::upload);
        areas = new AreaPanel(context.api(), contents, slots, page, editor);
        tasks = new TaskPanel(context.api(), context.theme(), slots, page.find(".tasks"), editor);
        stage = new StagePreview(context.theme(), page.find(".stage-card"), editor);
        page.find(".discard").on("click", () -> editor.show(bar.saved(), editor.selection()));
    }

    public static void open(PageContext context) {
        context.loadTemplates(AssetUploader.TEMPLATES, () -> context.reloadSkin(manifest -> loadParts(context)));
    }

    private static void loadParts(PageContext context) {
        AdminApi api = context.api();
        ContentsFields.load(
                api, context.theme(), contents -> StarBudget.load(api, budget -> open(context, contents, budget)));
    }

    private static void open(PageContext context, ContentsFields contents, StarBudget budget) {
        context.api()
                .request(AdminRoutes.showSetting(SettingNames.GARDEN))
                .sendForResponse(setting -> new GardenPage(context, contents, budget).show(setting));
    }

    private void show(ApiResponse<JsonValue> setting) {
        version = setting.etag();
        bar.setSaved(JsonDraft.of(setting.body()));
        editor.show(bar.saved(), editor.selection());
    }

    private void layOut() {
        areas.layOut();
        tasks.layOut();
        Element starChest = page.find(".star-chest .contents");
        starChest.setText("");
        contents.add(starChest, form, "starChest.contents");
    }

    private void update() {
        areas.update();
        tasks.update();
        stage.update();
        budget.showIn(page.find(".stats"), editor.garden());
        bar.update();
        form.showFaults(
                refusal != null && refusal.draft().equals(form.draft()) ? refusal.faults() : form.outOfBounds());
    }

    private void upload(ChosenFile file, String name) {
        AssetUploader.of(context).upload(file, name, news -> {
            context.toasts().showSuccess(news);
            context.reloadSkin(manifest -> {
                editor.select(editor.selection());
                Lists.filter(
                                page.findAll("[type=file]"),
                                input -> input.attribute("name").equals(name))
                        .forEach(Element::focus);
            });
        });
    }

    private void askAndSave() {
        List<String> effects = new EffectsOnPlayers(GardenEditor.read(bar.saved()), editor.garden()).sentences();
        if (effects.isEmpty()) {
            save();
        } else {
            ModalDialog dialog = context.dialogs().create("Change what players have built?");
            effects.forEach(dialog::text);
            dialog.cancel("Keep editing", () -> {})
                    .choice("Save", "danger", this::save)
                    .open();
        }
    }

    private void save() {
        JsonDraft sent = form.draft();
        context.api()
                .request(AdminRoutes.replaceSetting(SettingNames.GARDEN, sent.tree()))
                .ifMatch(version)
                .from(bar.button())
                .orElse(answer -> refuse(sent, answer))
                .sendForResponse(saved -> {
                    version = saved.etag();
                    bar.setSaved(sent);
                    // An id that players know must no longer follow its name.
                    editor.select(editor.selection());
                    context.toasts().showSuccess("Saved. Players see it when they next open the garden.");
                });
    }

    private void refuse(JsonDraft sent, ApiResponse<?> answer) {
        List<Fault> faults = Failures.faults(answer);
        if (!faults.isEmpty()) {
            refusal = new Refusal(sent, faults);
            editor.select(editor.selection().showing(faults.get(0).path()));
        }
        form.refuse(answer);
    }
}
