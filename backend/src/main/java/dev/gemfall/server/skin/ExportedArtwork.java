package dev.gemfall.server.skin;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fields;
import dev.gemfall.rules.tree.Spelling;
import dev.gemfall.server.asset.AssetStore;
import dev.gemfall.server.asset.BadMedia;
import dev.gemfall.server.asset.Media;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The tree of {@link Artwork#export}, checked. */
record ExportedArtwork(
        Map<String, Media> assets,
        Map<String, SkinReader.Reading> skins,
        @Nullable String activeSkin) {
    /** Throws {@link BadDocument}. The active skin may be one of those that the server has already. */
    static ExportedArtwork read(Object tree, BuiltInSkin builtIn, List<String> presentSkins) {
        Fields root = Fields.of(tree, "The pictures, sounds and skins");
        Folder folder = new Folder();
        entries(root, "files").forEach((path, content) -> {
            try {
                folder.add(
                        path,
                        content instanceof byte[] decoded
                                ? decoded
                                : Base64.getDecoder().decode(content instanceof String text ? text : "?"));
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
            root.fault("activeSkin", "There is no skin " + Spelling.quote(active) + ".");
        }
        root.refuseUnknownKeys();
        root.check();
        return exported;
    }

    private static Map<String, Media> readAssets(Fields root, Folder folder) {
        Map<String, Media> assets = new TreeMap<>();
        Map<String, Media> checked = new HashMap<>();
        entries(root, "assets").forEach((name, named) -> {
            Consumer<String> fault = reason -> root.fault("assets." + name, reason);
            AssetStore.faultOfName(name).ifPresent(fault);
            try {
                folder.locate(String.valueOf(named))
                        .map(path -> checked.computeIfAbsent(path, any -> Media.of(folder.take(path))))
                        .ifPresentOrElse(
                                media -> assets.put(name, media), () -> fault.accept("Must name one of the files."));
            } catch (BadMedia bad) {
                fault.accept(bad.reason());
            }
        });
        return assets;
    }

    private static Map<String, SkinReader.Reading> readSkins(Fields root, Folder folder, BuiltInSkin builtIn) {
        Map<String, SkinReader.Reading> skins = new TreeMap<>();
        entries(root, "skins").forEach((name, manifest) -> {
            String path = "skins." + name;
            Skins.faultOfName(name).ifPresent(reason -> root.fault(path, reason));
            try {
                skins.put(name, new SkinReader(manifest, folder, builtIn).finish());
            } catch (BadDocument bad) {
                bad.within(path).forEach(fault -> root.fault(fault.path(), fault.message()));
            }
        });
        return skins;
    }

    private static Map<String, @Nullable Object> entries(Fields root, String key) {
        Map<String, @Nullable Object> entries = new TreeMap<>();
        if (root.raw(key) instanceof Map<?, ?> map) {
            map.forEach((name, value) -> entries.put(String.valueOf(name), value));
        } else if (root.has(key)) {
            root.fault(key, "Must be an object.");
        }
        return entries;
    }
}
