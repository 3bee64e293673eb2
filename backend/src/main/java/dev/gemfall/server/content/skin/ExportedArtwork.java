package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.content.asset.AssetStore;
import dev.gemfall.server.content.asset.BadMediaException;
import dev.gemfall.server.content.asset.MediaFile;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tree of {@link ArtworkCatalogue#export}, checked. */
record ExportedArtwork(
        Map<String, MediaFile> assets,
        Map<String, SkinReader.Reading> skins,
        @Nullable String activeSkin) {
    /** Throws {@link BadDocument}. The active skin may be one of those that the server has already. */
    static ExportedArtwork read(Object tree, BuiltInSkin builtIn, List<String> presentSkins) {
        FieldReader root = FieldReader.of(tree, "The pictures, sounds and skins");
        SkinFiles folder = new SkinFiles();
        entries(root, "files").forEach((path, content) -> {
            try {
                String base64 = content instanceof String text ? text : "?";
                folder.add(
                        path,
                        content instanceof byte[] decoded
                                ? decoded
                                : Base64.getDecoder().decode(base64));
            } catch (IllegalArgumentException notBase64) {
                root.fault("files." + path, "Must be a file's content in base64.");
            }
        });
        ExportedArtwork exported = new ExportedArtwork(
                readAssets(root, folder), readSkins(root, folder, builtIn), root.text("activeSkin"));
        String active = exported.activeSkin();
        if (active != null
                && !presentSkins.contains(active)
                && !entries(root, "skins").containsKey(active)) {
            root.fault("activeSkin", "There is no skin " + SpellingHints.quote(active) + ".");
        }
        root.finish();
        return exported;
    }

    private static Map<String, MediaFile> readAssets(FieldReader root, SkinFiles folder) {
        Map<String, MediaFile> assets = new TreeMap<>();
        Map<String, MediaFile> checked = new HashMap<>();
        entries(root, "assets").forEach((name, named) -> {
            Consumer<String> fault = reason -> root.fault("assets." + name, reason);
            AssetStore.faultOfName(name).ifPresent(fault);
            try {
                folder.locate(String.valueOf(named))
                        .map(path -> checked.computeIfAbsent(path, any -> MediaFile.of(folder.take(path))))
                        .ifPresentOrElse(
                                media -> assets.put(name, media), () -> fault.accept("Must name one of the files."));
            } catch (BadMediaException bad) {
                fault.accept(bad.reason());
            }
        });
        return assets;
    }

    private static Map<String, SkinReader.Reading> readSkins(FieldReader root, SkinFiles folder, BuiltInSkin builtIn) {
        Map<String, SkinReader.Reading> skins = new TreeMap<>();
        entries(root, "skins").forEach((name, manifest) -> {
            String path = "skins." + name;
            SkinStore.faultOfName(name).ifPresent(reason -> root.fault(path, reason));
            root.readNested(path, () -> skins.put(name, new SkinReader(manifest, folder, builtIn).finish()));
        });
        return skins;
    }

    private static Map<String, @Nullable Object> entries(FieldReader root, String key) {
        Map<String, @Nullable Object> entries = new TreeMap<>();
        if (root.raw(key) instanceof Map<?, ?> map) {
            map.forEach((name, value) -> entries.put(String.valueOf(name), value));
        } else if (root.has(key)) {
            root.fault(key, "Must be an object.");
        }
        return entries;
    }
}
