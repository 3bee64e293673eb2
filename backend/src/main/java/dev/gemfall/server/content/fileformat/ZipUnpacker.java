package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.BadDocument;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;

/** Unpacks a zip, as people's tools make them, into a bounded amount of memory. */
public final class ZipUnpacker {
    private static final int MOST_ENTRIES = 2000;
    private static final Pattern LITTER = Pattern.compile("(?i)(^|/)(__MACOSX/|\\.|~\\$|Thumbs\\.db$|desktop\\.ini$)");

    /** The others let the archive say how much memory their decoder shall take. */
    private static final Set<Integer> METHODS =
            Set.of(ZipMethod.STORED.getCode(), ZipMethod.DEFLATED.getCode(), ZipMethod.ENHANCED_DEFLATED.getCode());

    private ZipUnpacker() {}

    /**
     * Each file by its {@link #tidy} path, but for those that a desktop adds unasked.
     *
     * @param largest the most bytes of all files together
     * @throws BadDocument if the zip is damaged or over a limit
     */
    public static Map<String, byte[]> unpack(SeekableByteChannel zip, int largest) {
        return unpack(zip, largest, 0);
    }

    /** {@code used} is how much of the limit other zips have taken. */
    static Map<String, byte[]> unpack(SeekableByteChannel zip, int largest, int used) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (ZipFile archive = ZipFile.builder().setSeekableByteChannel(zip).get()) {
            List<ZipArchiveEntry> entries = Collections.list(archive.getEntries());
            if (entries.size() > MOST_ENTRIES) {
                throw new BadDocument(
                        "", "The zip has " + entries.size() + " entries, and the limit is " + MOST_ENTRIES + ".");
            }
            int room = largest - used;
            for (ZipArchiveEntry entry : entries) {
                String path = tidy(nameOf(entry));
                if (!path.isEmpty()
                        && !path.endsWith("/")
                        && !LITTER.matcher(path).find()) {
                    byte[] content = inflate(archive, entry, room, largest);
                    room -= content.length;
                    if (files.put(path, content) != null) {
                        throw new BadDocument(path, "The zip has two files of this name.");
                    }
                }
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            throw new BadDocument("", "This is not a zip, or it is damaged. Make it again, and upload that file.");
        }
        return files;
    }

    /** With forward slashes, none of them in front, and accents composed, which macOS takes apart. */
    public static String tidy(String path) {
        return Normalizer.normalize(path.strip(), Normalizer.Form.NFC)
                .replace('\\', '/')
                .replaceFirst("^(\\.?/)++", "");
    }

    /** A title may begin with these two letters too, but no control character follows them there. */
    static boolean opens(byte[] file) {
        return file.length > 2 && file[0] == 'P' && file[1] == 'K' && file[2] >= 0 && file[2] < '\t';
    }

    /** A name that is not UTF-8 comes with question marks. It is then in the format's own code page, as Windows writes it. */
    private static String nameOf(ZipArchiveEntry entry) {
        return entry.getName().contains("?") && !entry.getGeneralPurposeBit().usesUTF8ForNames()
                ? new String(entry.getRawName(), Charset.forName("IBM437"))
                : entry.getName();
    }

    /** Counts what comes out, since an entry's declared size may be a lie. */
    private static byte[] inflate(ZipFile archive, ZipArchiveEntry entry, int room, int largest) throws IOException {
        if (!METHODS.contains(entry.getMethod()) || !archive.canReadEntryData(entry)) {
            throw new BadDocument(entry.getName(), "Is encrypted, or packed by an unusual method. Make a plain zip.");
        }
        try (InputStream input = archive.getInputStream(entry)) {
            byte[] content = input.readNBytes(room + 1);
            if (content.length > room) {
                throw new BadDocument(entry.getName(), "The zip unpacks to more than " + (largest >> 20) + " MB.");
            }
            CRC32 checksum = new CRC32();
            checksum.update(content);
            if (checksum.getValue() != entry.getCrc()) {
                throw new BadDocument(entry.getName(), "Is damaged in the zip.");
            }
            return content;
        }
    }
}
