package dev.gemfall.server.skin;

import dev.gemfall.rules.tree.Tree;
import dev.gemfall.server.asset.AssetStore;
import dev.gemfall.server.asset.FileStore;
import dev.gemfall.server.web.IfMatch;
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
public class Artwork {
    private final BuiltInSkin builtIn;
    private final Skins skins;
    private final AssetStore assets;
    private final FileStore files;

    Artwork(BuiltInSkin builtIn, Skins skins, AssetStore assets, FileStore files) {
        this.builtIn = builtIn;
        this.skins = skins;
        this.assets = assets;
        this.files = files;
    }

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
        return Tree.of("activeSkin", skins.active().name())
                .and("skins", designs)
                .and("assets", named)
                .and("files", contents)
                .build();
    }

    /**
     * Adds or replaces what an {@link #export} has, checked as uploads are, and audits each change.
     *
     * @return the names of the assets, and then of the skins, that were changed or activated
     * @throws BadDocument before anything is written
     * @throws Problem {@code store_full}
     */
    public List<String> restore(Object tree) {
        ExportedArtwork exported = ExportedArtwork.read(
                tree, builtIn, skins.all().stream().map(Skins.StoredSkin::name).toList());
        return files.change(() -> {
            List<String> changed = new ArrayList<>();
            exported.assets().forEach((name, media) -> {
                if (assets.keep(name, media, IfMatch.ANY)) {
                    changed.add(name);
                }
            });
            changed.addAll(restoreSkins(exported));
            return changed;
        });
    }

    /** A copy of a whole manifest, in which each asset adds its name or takes it over. */
    Design withAssets(Design manifest) {
        Design all = Design.empty().over(manifest);
        for (AssetStore.Named asset : assets.all()) {
            if (asset.file().format().isPicture()) {
                all.sprites().put(asset.name(), asset.file().path());
            } else {
                all.sounds().put(asset.name(), asset.file().path());
            }
        }
        return all;
    }

    private Set<String> restoreSkins(ExportedArtwork exported) {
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
        return changed;
    }
}
