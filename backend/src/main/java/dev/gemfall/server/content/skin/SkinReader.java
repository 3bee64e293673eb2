package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.content.asset.BadMediaException;
import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.content.asset.MediaFormat;
import dev.gemfall.server.content.asset.PictureSize;
import dev.gemfall.server.content.asset.StoredFile;
import dev.gemfall.server.content.fileformat.ZipUnpacker;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a manifest and its files, and keeps only what differs from the built-in skin. */
final class SkinReader {
    static final String MUSIC = "music";

    private static final Pattern TITLE = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,60}");

    /** These sprites may also be named beside the title. */
    private static final List<String> BRAND = List.of("logo", "favicon");

    record Reading(SkinManifest design, List<MediaFile> files, List<Fault> warnings) {}

    private final FieldReader manifest;
    private final SkinFiles folder;
    private final BuiltInSkin builtIn;
    private final SkinManifest ours;
    private final SkinManifest own = SkinManifest.empty();
    private final Map<String, MediaFile> checked = new HashMap<>();
    private final @Nullable String title;
    private @Nullable Object music;

    SkinReader(@Nullable Object tree, SkinFiles folder, BuiltInSkin builtIn) {
        manifest = FieldReader.of(tree, "A skin's manifest");
        this.folder = folder;
        this.builtIn = builtIn;
        ours = builtIn.design();
        title = readTitle();
        readPalette(manifest.object("palette"));
        FieldReader sprites = manifest.object("sprites");
        ours.sprites().keySet().forEach(name -> readSprite(sprites, name));
        sprites.refuseUnknownKeys();
        BRAND.forEach(name -> readSprite(manifest, name));
        FieldReader sounds = manifest.object("sounds");
        ours.sounds()
                .forEach((name, usual) -> readSound(sounds, name, usual, SynthesizedSoundCheck::checkSound)
                        .ifPresent(sound -> own.sounds().put(name, sound)));
        sounds.refuseUnknownKeys();
        music = readSound(manifest, MUSIC, ours.music(), SynthesizedSoundCheck::checkTune)
                .orElse(null);
        manifest.refuseUnknownKeys();
    }

    /** Uses each file that the manifest does not name for the piece that it is named after, and tells how many. */
    int adoptLooseFiles() {
        List<String> loose = folder.untaken();
        loose.forEach(path -> MediaFormat.claimedBy(path).ifPresent(format -> adopt(path, format)));
        List<String> pieces = Stream.of(ours.sprites().keySet(), ours.sounds().keySet(), Set.of(MUSIC))
                .flatMap(Set::stream)
                .toList();
        for (String path : folder.untaken()) {
            String stem = SkinFiles.stem(path);
            boolean misnamed = MediaFormat.claimedBy(path).isPresent() && !pieces.contains(stem);
            manifest.warn(path, "Nothing uses this file." + (misnamed ? SpellingHints.suggestion(stem, pieces) : ""));
        }
        return loose.size() - folder.untaken().size();
    }

    /** Throws {@link BadDocument}. */
    Reading finish() {
        manifest.check();
        for (String name : ours.sprites().keySet()) {
            String leader = ours.leaderOf(name);
            if (!leader.equals(name)) {
                own.sprites().remove(name, own.sprites().get(leader));
            }
        }
        SkinManifest design = new SkinManifest(title, own.palette(), own.sprites(), own.sounds(), music);
        Map<String, MediaFile> byPath = new TreeMap<>();
        checked.values().forEach(media -> byPath.put(media.file().path(), media));
        byPath.keySet().retainAll(design.files());
        return new Reading(design, List.copyOf(byPath.values()), List.copyOf(manifest.warnings()));
    }

    private @Nullable String readTitle() {
        String given = manifest.text("title");
        if (given != null && !TITLE.matcher(given.strip()).matches()) {
            manifest.fault("title", "Must be one line of 1 to 60 characters.");
        }
        return given == null || given.strip().equals(ours.title()) ? null : given.strip();
    }

    private void readPalette(FieldReader palette) {
        ours.palette().forEach((name, usual) -> {
            String given = palette.text(name, usual);
            Optional<String> colour = SkinPalette.parse(given);
            if (colour.isEmpty()) {
                palette.fault(name, "Must be a colour such as " + usual + ", not " + SpellingHints.quote(given) + ".");
            } else if (!colour.get().equals(usual)) {
                own.palette().put(name, colour.get());
            }
        });
        palette.refuseUnknownKeys();
    }

    private void readSprite(FieldReader holder, String name) {
        String path = holder.text(name);
        if (path != null) {
            useAsSprite(name, path, reason -> holder.fault(name, reason));
        }
    }

    private void useAsSprite(String name, String path, Consumer<String> fault) {
        String usual = Objects.requireNonNull(ours.sprites().get(name));
        StoredFile file = check(path, true, fault).orElse(null);
        if (file != null && !file.equals(builtIn.describe(usual))) {
            own.sprites().put(name, file.path());
            PictureSize wanted = builtIn.describe(usual).size();
            double stretch = (double) file.size().width() / file.size().height() * wanted.height() / wanted.width();
            if (Math.max(stretch, 1 / stretch) > 1.2 && ours.leaderOf(name).equals(name)) {
                manifest.warn(
                        path, "Is " + file.size() + ", and " + name + " has a place in the shape of " + wanted + ".");
            }
        }
    }

    /** Empty if it is the usual one, or at fault. */
    private Optional<Object> readSound(
            FieldReader holder, String name, @Nullable Object usual, BiConsumer<FieldReader, String> checkSynthesised) {
        Object sound = holder.raw(name);
        if (sound == null || sound.equals(usual)) {
            return Optional.empty();
        }
        if (sound instanceof String path) {
            return check(path, false, reason -> holder.fault(name, reason)).map(StoredFile::path);
        }
        checkSynthesised.accept(holder, name);
        return Optional.of(sound);
    }

    /** A piece that the manifest has given a file of its own keeps that. */
    private void adopt(String path, MediaFormat claimed) {
        String stem = SkinFiles.stem(path).toLowerCase(Locale.ROOT);
        Consumer<String> fault = reason -> manifest.fault("", reason);
        if (claimed.isPicture()) {
            ours.sprites().forEach((name, usual) -> {
                boolean named = name.equals(stem) || SkinFiles.stem(usual).equals(stem);
                if (named && !own.sprites().containsKey(name)) {
                    useAsSprite(name, path, fault);
                }
            });
        } else if (stem.equals(MUSIC) && !(music instanceof String)) {
            check(path, false, fault).ifPresent(file -> music = file.path());
        } else {
            for (String name : ours.sounds().keySet()) {
                if (name.equalsIgnoreCase(stem) && !(own.sounds().get(name) instanceof String)) {
                    check(path, false, fault).ifPresent(file -> own.sounds().put(name, file.path()));
                }
            }
        }
    }

    /** A built-in file may be named without being sent. */
    private Optional<StoredFile> check(String named, boolean picture, Consumer<String> fault) {
        Optional<String> sent = folder.locate(named);
        String path = sent.orElse(ZipUnpacker.tidy(named));
        byte[] content = sent.map(folder::take).or(() -> builtIn.content(path)).orElse(null);
        if (content == null) {
            fault.accept("There is no file " + SpellingHints.quote(named) + "."
                    + SpellingHints.suggestion(path, folder.paths()));
            return Optional.empty();
        }
        try {
            StoredFile file =
                    checked.computeIfAbsent(path, any -> MediaFile.of(content)).file();
            if (file.format().isPicture() == picture) {
                return Optional.of(file);
            }
            fault.accept(path + " is a " + file.format().kind() + ", not a " + (picture ? "picture." : "sound."));
        } catch (BadMediaException bad) {
            fault.accept(path + ": " + bad.reason());
        }
        return Optional.empty();
    }
}
