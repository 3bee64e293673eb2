package dev.gemfall.server.format;

import dev.gemfall.server.web.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Map;

/** Tells a file's format from its bytes, and reads it. */
public final class Formats {
    /** The value of {@code format} that marks a server's export. */
    public static final String EXPORT = "gemfall-content";

    /** In bytes. An export holds pictures and sounds, so its limit is the caller's. */
    static final int LARGEST_FILE = 2 << 20;

    private Formats() {}

    /**
     * Reads all of a file or nothing.
     *
     * @throws Problem {@code bad_file} with its {@code faults}, and a {@code line} if it cannot be parsed
     */
    public static Decoded read(byte[] file) {
        if (file.length > LARGEST_FILE) {
            return readLarge(file, InputStream.nullInputStream());
        }
        return Zip.opens(file) ? Archive.read(file) : readText(file);
    }

    /** As {@link #read(byte[])}, without holding all of a large file in memory. */
    public static Decoded read(InputStream file) throws IOException {
        byte[] opening = file.readNBytes(LARGEST_FILE + 1);
        return opening.length > LARGEST_FILE ? readLarge(opening, file) : read(opening);
    }

    static Decoded readText(byte[] file) {
        String text = Text.decode(file);
        Findings findings = new Findings();
        if (Json.opens(text)) {
            Object tree = Json.parse(text);
            if (isExport(tree)) {
                return export(tree);
            }
            if (tree instanceof Map<?, ?> object && TiledMap.isTiled(object)) {
                TiledMap.read(object, findings);
            } else {
                JsonFile.read(tree, findings);
            }
        } else if (Tmx.opens(text)) {
            TiledMap.read(Tmx.parse(text), findings);
        } else {
            Sheet.read(Csv.parse(text), false, findings);
        }
        return findings.decoded();
    }

    private static Decoded readLarge(byte[] opening, InputStream rest) {
        Object tree = Json.opensAnObject(opening)
                ? Json.parseExport(new SequenceInputStream(new ByteArrayInputStream(opening), rest))
                : List.of();
        if (!isExport(tree)) {
            throw BadFile.because("Only a server's export may be larger than " + (LARGEST_FILE >> 20) + " MB.");
        }
        return export(tree);
    }

    private static boolean isExport(Object tree) {
        return tree instanceof Map<?, ?> keys && EXPORT.equals(keys.get("format"));
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    private static Decoded export(Object tree) {
        return new Decoded(List.of(), List.of(), null, (Map<String, Object>) tree, List.of());
    }
}
