package dev.gemfall.server.skin;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.asset.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.json.JsonMapper;

/** Unpacks a skin into memory, from a zip as people's tools make them. */
final class SkinZip {
    static final String MANIFEST = "skin.json";

    /** Packed or unpacked: a skin that fills the store, with the built-in art beside it. */
    static final int LARGEST = FileStore.CAPACITY + 4 * 1024 * 1024;

    private static final int MOST_ENTRIES = 2000;
    private static final int LARGEST_MANIFEST = 256 * 1024;
    private static final Pattern LITTER = Pattern.compile("(?i)(^|/)(__MACOSX/|\\.|Thumbs\\.db$|desktop\\.ini$)");

    /** The others let the archive say how much memory their decoder shall take. */
    private static final Set<Integer> METHODS =
            Set.of(ZipMethod.STORED.getCode(), ZipMethod.DEFLATED.getCode(), ZipMethod.ENHANCED_DEFLATED.getCode());

    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private SkinZip() {}

    /** Throws {@link BadDocument}. */
    static SkinReader.Reading read(byte[] zip, BuiltInSkin ours) {
        return read(new SeekableInMemoryByteChannel(zip), ours);
    }

    /** Throws {@link BadDocument}. */
    static SkinReader.Reading read(SeekableByteChannel zip, BuiltInSkin ours) {
        Folder folder = unwrap(unpack(zip));
        boolean hasManifest = folder.locate(MANIFEST).filter(MANIFEST::equals).isPresent();
        SkinReader reader = new SkinReader(hasManifest ? parse(folder.take(MANIFEST)) : Map.of(), folder, ours);
        if (reader.adoptLooseFiles() == 0 && !hasManifest) {
            throw bad("", "The zip has no " + MANIFEST + ", and no file that is named after a piece of the game.");
        }
        return reader.finish();
    }

    private static Folder unpack(SeekableByteChannel zip) {
        Folder folder = new Folder();
        try (ZipFile archive = ZipFile.builder().setSeekableByteChannel(zip).get()) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
            if (entries.size() > MOST_ENTRIES) {
                throw bad("", "The zip has " + entries.size() + " entries, and the limit is " + MOST_ENTRIES + ".");
            }
            int room = LARGEST;
            for (ZipArchiveEntry entry : entries) {
                String path = Folder.tidy(entry.getName());
                if (!path.isEmpty()
                        && !path.endsWith("/")
                        && !LITTER.matcher(path).find()) {
                    byte[] content = inflate(archive, entry, room);
                    room -= content.length;
                    if (!folder.add(path, content)) {
                        throw bad(path, "The zip has two files of this name.");
                    }
                }
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            throw bad("", "This is not a zip, or it is damaged. Zip the skin's folder again, and upload that file.");
        }
        return folder;
    }

    /** Counts what comes out, since an entry's declared size may be a lie. */
    private static byte[] inflate(ZipFile archive, ZipArchiveEntry entry, int room) throws IOException {
        if (!METHODS.contains(entry.getMethod()) || !archive.canReadEntryData(entry)) {
            throw bad(entry.getName(), "Is encrypted, or packed by an unusual method. Make a plain zip.");
        }
        try (InputStream input = archive.getInputStream(entry)) {
            byte[] content = input.readNBytes(room + 1);
            if (content.length > room) {
                throw bad(entry.getName(), "The zip unpacks to more than " + (LARGEST >> 20) + " MB.");
            }
            CRC32 checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() != entry.getCrc()) {
                throw bad(entry.getName(), "Is damaged in the zip.");
            }
            return content;
        }
    }

    /** Takes off the folders around the manifest. */
    private static Folder unwrap(Folder packed) {
        List<String> manifests = packed.paths().stream()
                .filter(path -> ("/" + path).toLowerCase(Locale.ROOT).endsWith("/" + MANIFEST))
                .toList();
        if (manifests.isEmpty()) {
            return packed;
        }
        if (manifests.size() > 1) {
            throw bad(manifests.get(1), "The zip also has " + manifests.get(0) + ". Pack one skin at a time.");
        }
        int depth = manifests.get(0).length() - MANIFEST.length();
        Folder folder = new Folder();
        for (String path : packed.paths()) {
            boolean inside = path.regionMatches(true, 0, manifests.get(0), 0, depth);
            folder.add(inside ? path.substring(depth) : "../" + path, packed.take(path));
        }
        return folder;
    }

    private static @Nullable Object parse(byte[] manifest) {
        if (manifest.length > LARGEST_MANIFEST) {
            throw bad(MANIFEST, "Is over the limit of " + LARGEST_MANIFEST + " bytes.");
        }
        try {
            return LENIENT.readValue(manifest, Object.class);
        } catch (JacksonException broken) {
            TokenStreamLocation at = broken.getLocation();
            throw bad(
                    MANIFEST,
                    "Is not JSON" + (at == null ? "" : " at line " + at.getLineNr()) + ": "
                            + broken.getOriginalMessage());
        }
    }

    private static BadDocument bad(String path, String message) {
        return new BadDocument(List.of(new Fault(path, message)));
    }
}
