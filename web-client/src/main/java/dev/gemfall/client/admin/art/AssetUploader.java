package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Toasts;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.Asset;
import dev.gemfall.client.shared.api.model.PageAsset;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Uploads pictures and sounds through a dialog that says what each would replace. */
public record AssetUploader(AdminApi api, Dialogs dialogs, Theme theme, Toasts toasts) {
    /** Holds the dialog, so a page must have loaded it. */
    public static final String TEMPLATES = "pages/art.html";

    private static final String HELP =
            "Object sets, shop items, levels and the garden call a file by this name. It may hold slashes, "
                    + "as Sounds/swap.wav does. With the name of a piece of the skin, it takes that piece's place.";

    public static AssetUploader of(PageContext context) {
        return new AssetUploader(context.api(), context.dialogs(), context.theme(), context.toasts());
    }

    /** {@code uploaded} gets a sentence that says what was uploaded, if anything was. */
    public void upload(ChosenFile file, String name, Consumer<String> uploaded) {
        fetchAssets(assets ->
                dialog("Upload " + name, assets, uploaded).add(file, name).open());
    }

    void fetchAssets(Consumer<List<Asset>> then) {
        api.fetchAll(AdminRoutes.listAssets(null, ListPage.LARGEST).paged(PageAsset::items), then);
    }

    AssetNames namesAmong(List<Asset> assets) {
        return new AssetNames(theme.skin().newestManifest(), new HashSet<>(Lists.map(assets, Asset::name)));
    }

    /** {@code assets} are those that the server has. */
    UploadDialog dialog(String title, List<Asset> assets, Consumer<String> uploaded) {
        Map<String, String> versions = new HashMap<>();
        assets.forEach(asset -> versions.put(asset.name(), asset.version()));
        UploadDialog.Target target = new UploadDialog.Target(
                HELP,
                versions,
                namesAmong(assets)::warningFor,
                (name, file) -> api.request(AdminRoutes.uploadAsset(AdminApi.encodePath(name), file)));
        return new UploadDialog(dialogs.create(title), theme, toasts, target, uploaded);
    }
}
