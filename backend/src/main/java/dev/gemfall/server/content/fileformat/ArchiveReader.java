package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.springframework.util.StringUtils;

/** Reads a zip, which is either a workbook or a folder of level files. */
final class ArchiveReader {
    /** In bytes, for the zip and the workbooks in it together. */
    static final int LARGEST_UNPACKED = 16 << 20;

    private static final List<String> ENDINGS = List.of("json", "csv", "tsv", "tmx", "tmj", "xlsx");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

    private int unpacked;

    private ArchiveReader() {}

    static FileContent read(byte[] zip) {
        ArchiveReader archive = new ArchiveReader();
        Map<String, byte[]> files = archive.unpack(zip);
        if (files.containsKey("mimetype") && files.containsKey("content.xml")) {
            throw BadFileProblems.ofOtherFormat("It is an OpenDocument file. Save it as .xlsx.");
        }
        return WorkbookReader.isOne(files) ? WorkbookReader.read(files) : archive.readFolder(files);
    }

    private FileContent readFolder(Map<String, byte[]> files) {
        FileContentBuilder parts = new FileContentBuilder();
        for (String path : files.keySet().stream()
                .sorted(Comparator.comparing(ArchiveReader::sortKey))
                .toList()) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            String ending = FileText.fold(Objects.requireNonNullElse(StringUtils.getFilenameExtension(name), ""));
            String label = "File " + SpellingHints.quote(path.length() > SpellingHints.LONGEST_QUOTE ? name : path);
            if (!ENDINGS.contains(ending)) {
                parts.warn(label + " is left out, as its name ends in none of " + String.join(", ", ENDINGS) + ".");
                continue;
            }
            byte[] file = Objects.requireNonNull(files.get(path));
            // Outside of the part, so that the limit ends the reading.
            Map<String, byte[]> inner = ZipUnpacker.opens(file) ? unpack(file) : Map.of();
            parts.addPart(
                    label,
                    StringUtils.stripFilenameExtension(name),
                    () -> WorkbookReader.isOne(inner) ? WorkbookReader.read(inner) : readText(file));
        }
        return parts.decoded("It is a zip with no file whose name ends in " + String.join(", ", ENDINGS) + ".");
    }

    private static FileContent readText(byte[] file) {
        if (file.length > FileFormats.LARGEST_FILE) {
            throw BadFileProblems.because("It is larger than " + (FileFormats.LARGEST_FILE >> 20) + " MB.");
        }
        return FileFormats.readText(file);
    }

    private Map<String, byte[]> unpack(byte[] zip) {
        try {
            Map<String, byte[]> files =
                    ZipUnpacker.unpack(new SeekableInMemoryByteChannel(zip), LARGEST_UNPACKED, unpacked);
            unpacked += files.values().stream().mapToInt(file -> file.length).sum();
            return files;
        } catch (BadDocument bad) {
            throw BadFileProblems.with(bad.faults());
        }
    }

    /** As a desktop lists them, with 2 before 10. */
    private static String sortKey(String path) {
        return DIGITS.matcher(FileText.fold(path))
                .replaceAll(digits -> "0".repeat(9 - digits.group().length()) + digits.group());
    }
}
