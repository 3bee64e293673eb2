package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.content.asset.AssetStore;
import dev.gemfall.server.content.asset.FileStore;
import dev.gemfall.server.core.web.request.IfMatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** All pictures, sounds and skins, as the rest of the server sees them. It reads the caller's transaction, and keeps nothing. */
@Component
public class ArtworkCatalogue {
    private final BuiltInSkin builtIn;
    private final SkinStore skins;
    private final AssetStore assets;
    private final FileStore files;

    ArtworkCatalogue(BuiltInSkin builtIn, SkinStore skins, AssetStore assets, FileStore files) {
        this.builtIn = builtIn;
        this.skins = skins;
        this.assets = assets;
        this.files = files;
    }

    /**
     * An asset or a skin that {@link #restore} has changed.
     *
     * @param isNew whether nothing had its name, built in or uploaded
     * @param inUse false for a skin that is not the active one
     */
    public record Restored(String name, boolean isNew, boolean inUse, boolean activated) {}

    /** Every name that shows a picture, built in or uploaded, in order. */
    public Set<String> pictureNames() {
        return withAssets(builtIn.design()).sprites().keySet();
    }

    /** Every name that plays a sound, built in or uploaded, in order. */
    public Set<String> soundNames() {
        return withAssets(builtIn.design()).sounds().keySet();
    }

    /** A JSON tree of {@code activeSkin}, {@code skins} and {@code assets}, and the {@code files} that they name as bytes. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    public Map<String, Object> export() {
        Map<String, Object> designs = new TreeMap<>();
        skins.all().stream()
                .filter(skin -> !skin.isBuiltIn())
                .forEach(skin -> designs.put(skin.name(), skin.changes().toTree()));
        Map<String, Object> named = new TreeMap<>();
        assets.all().forEach(asset -> named.put(asset.name(), asset.file().path()));
        Map<String, Object> contents = new TreeMap<>();
        for (String path : files.pathsInUse()) {
            contents.put(path, files.content(path).orElseThrow());
        }
        return TreeBuilder.of("activeSkin", skins.active().name())
                .and("skins", designs)
                .and("assets", named)
                .and("files", contents)
                .build();
    }

    /**
     * Adds or replaces what an {@link #export} has, checked as uploads are, and audits each change.
     *
     * @return the assets, and then the skins, that were changed or activated
     * @throws BadDocument before anything is written
     * @throws Problem {@code store_full}
     */
    public List<Restored> restore(Object tree) {
        ExportedArtwork exported = ExportedArtwork.read(tree, builtIn, skins.names());
        return files.change(() -> {
            List<Restored> changed = new ArrayList<>();
            SkinManifest before = withAssets(builtIn.design());
            exported.assets().forEach((name, media) -> {
                if (assets.keep(name, media, IfMatch.ANY)) {
                    boolean known = before.sprites().containsKey(name)
                            || before.sounds().containsKey(name);
                    changed.add(new Restored(name, !known, true, false));
                }
            });
            changed.addAll(restoreSkins(exported));
            return changed;
        });
    }

    /** A copy of a whole manifest, in which each asset adds its name or takes it over. */
    SkinManifest withAssets(SkinManifest manifest) {
        SkinManifest all = SkinManifest.empty().over(manifest);
        for (AssetStore.Named asset : assets.all()) {
            if (asset.file().format().isPicture()) {
                all.sprites().put(asset.name(), asset.file().path());
            } else {
                all.sounds().put(asset.name(), asset.file().path());
            }
        }
        return all;
    }

    private List<Restored> restoreSkins(ExportedArtwork exported) {
        List<String> present = skins.names();
        String wasActive = skins.active().name();
        Set<String> changed = new TreeSet<>();
        exported.skins().forEach((name, reading) -> {
            String design = reading.design().text();
            if (skins.find(name)
                    .filter(skin -> skin.changes().text().equals(design))
                    .isEmpty()) {
                changed.add(skins.keep(name, reading, IfMatch.ANY).name());
            }
        });
        String active = exported.activeSkin();
        if (active != null && !skins.require(active).active()) {
            changed.add(skins.activate(active).name());
        }
        String isActive = skins.active().name();
        List<Restored> restored = new ArrayList<>();
        for (String name : changed) {
            boolean inUse = name.equals(isActive);
            restored.add(new Restored(name, !present.contains(name), inUse, inUse && !name.equals(wasActive)));
        }
        return restored;
    }
}
