package dev.gemfall.server.content.fileformat;

import dev.gemfall.server.core.web.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.List;
import java.util.Map;

/** Tells a file's format from its bytes, and reads it. */
public final class FileFormats {
    /** The value of {@code format} that marks a server's export. */
    public static final String EXPORT = "gemfall-content";

    /** In bytes. An export holds pictures and sounds, so its limit is the caller's. */
    public static final int LARGEST_FILE = 2 << 20;

    private FileFormats() {}

    /**
     * Reads all of a file or nothing.
     *
     * @throws Problem {@code bad_file} with its {@code faults}, and a {@code line} if it cannot be parsed
     */
    public static FileContent read(byte[] file) {
        if (file.length > LARGEST_FILE) {
            return readLarge(file, InputStream.nullInputStream());
        }
        return ZipUnpacker.opens(file) ? ArchiveReader.read(file) : readText(file);
    }

    /** As {@link #read(byte[])}, without holding all of a large file in memory. */
    public static FileContent read(InputStream file) throws IOException {
        byte[] opening = file.readNBytes(LARGEST_FILE + 1);
        return opening.length > LARGEST_FILE ? readLarge(opening, file) : read(opening);
    }

    static FileContent readText(byte[] file) {
        String text = FileText.decode(file);
        FileContentBuilder builder = new FileContentBuilder();
        if (LenientJsonParser.opens(text)) {
            Object tree = LenientJsonParser.parse(text);
            if (isExport(tree)) {
                return export(tree);
            }
            if (tree instanceof Map<?, ?> object && TiledMapReader.isTiled(object)) {
                TiledMapReader.read(object, builder);
            } else {
                new JsonFileReader(builder).read(tree);
            }
        } else if (TmxParser.opens(text)) {
            TiledMapReader.read(TmxParser.parse(text), builder);
        } else {
            SheetReader.read(CsvParser.parse(text), false, builder);
        }
        return builder.decoded();
    }

    private static FileContent readLarge(byte[] opening, InputStream rest) {
        Object tree = LenientJsonParser.opensAnObject(opening)
                ? LenientJsonParser.parseExport(new SequenceInputStream(new ByteArrayInputStream(opening), rest))
                : List.of();
        if (!isExport(tree)) {
            throw BadFileProblems.because("Only a server's export may be larger than " + (LARGEST_FILE >> 20) + " MB.");
        }
        return export(tree);
    }

    private static boolean isExport(Object tree) {
        return tree instanceof Map<?, ?> keys && EXPORT.equals(keys.get("format"));
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    private static FileContent export(Object tree) {
        return new FileContent(List.of(), List.of(), null, (Map<String, Object>) tree, List.of());
    }
}
