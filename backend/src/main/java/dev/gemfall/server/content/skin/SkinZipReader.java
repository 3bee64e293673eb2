package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.content.asset.FileStore;
import dev.gemfall.server.content.fileformat.ZipUnpacker;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** Unpacks a skin into memory, from a zip as people's tools make them. */
final class SkinZipReader {
    static final String MANIFEST = "skin.json";

    /** Packed or unpacked: a skin that fills the store, with the built-in art beside it. */
    static final int LARGEST = FileStore.CAPACITY + 4 * 1024 * 1024;

    private static final int LARGEST_MANIFEST = 256 * 1024;

    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private SkinZipReader() {}

    /** Throws {@link BadDocument}. */
    static SkinReader.Reading read(SeekableByteChannel zip, BuiltInSkin ours) {
        SkinFiles folder = unwrap(unpack(zip));
        boolean hasManifest = folder.locate(MANIFEST).filter(MANIFEST::equals).isPresent();
        SkinReader reader = new SkinReader(hasManifest ? parse(folder.take(MANIFEST)) : Map.of(), folder, ours);
        if (reader.adoptLooseFiles() == 0 && !hasManifest) {
            throw new BadDocument(
                    "", "The zip has no " + MANIFEST + ", and no file that is named after a piece of the game.");
        }
        return reader.finish();
    }

    private static SkinFiles unpack(SeekableByteChannel zip) {
        SkinFiles folder = new SkinFiles();
        ZipUnpacker.unpack(zip, LARGEST).forEach((path, content) -> {
            if (!folder.add(path, content)) {
                throw new BadDocument(path, "The zip has two files of this name.");
            }
        });
        return folder;
    }

    /** Takes off the folders around the manifest. */
    private static SkinFiles unwrap(SkinFiles packed) {
        List<String> manifests = packed.paths().stream()
                .filter(path -> ("/" + path).toLowerCase(Locale.ROOT).endsWith("/" + MANIFEST))
                .toList();
        if (manifests.isEmpty()) {
            return packed;
        }
        if (manifests.size() > 1) {
            throw new BadDocument(
                    manifests.get(1), "The zip also has " + manifests.get(0) + ". Pack one skin at a time.");
        }
        int depth = manifests.get(0).length() - MANIFEST.length();
        SkinFiles folder = new SkinFiles();
        for (String path : packed.paths()) {
            boolean inside = path.regionMatches(true, 0, manifests.get(0), 0, depth);
            folder.add(inside ? path.substring(depth) : "../" + path, packed.take(path));
        }
        return folder;
    }

    private static @Nullable Object parse(byte[] manifest) {
        if (manifest.length > LARGEST_MANIFEST) {
            throw new BadDocument(MANIFEST, "Is over the limit of " + LARGEST_MANIFEST + " bytes.");
        }
        try {
            return LENIENT.readValue(manifest, Object.class);
        } catch (JacksonException broken) {
            TokenStreamLocation at = broken.getLocation();
            throw new BadDocument(
                    MANIFEST,
                    "Is not JSON" + (at == null ? "" : " at line " + at.getLineNr()) + ": "
                            + broken.getOriginalMessage());
        }
    }
}
