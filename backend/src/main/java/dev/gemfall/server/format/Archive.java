package dev.gemfall.server.format;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Spelling;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.springframework.util.StringUtils;

/** Reads a zip, which is either a workbook or a folder of level files. */
final class Archive {
    /** In bytes, for the zip and the workbooks in it together. */
    static final int LARGEST_UNPACKED = 16 << 20;

    private static final List<String> ENDINGS = List.of("json", "csv", "tsv", "tmx", "tmj", "xlsx");
    private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

    private int unpacked;

    private Archive() {}

    static Decoded read(byte[] zip) {
        Archive archive = new Archive();
        Map<String, byte[]> files = archive.unpack(zip);
        if (files.containsKey("mimetype") && files.containsKey("content.xml")) {
            throw BadFile.ofOtherFormat("It is an OpenDocument file. Save it as .xlsx.");
        }
        return Workbook.isOne(files) ? Workbook.read(files) : archive.readFolder(files);
    }

    private Decoded readFolder(Map<String, byte[]> files) {
        Parts parts = new Parts();
        for (String path : files.keySet().stream()
                .sorted(Comparator.comparing(Archive::sortKey))
                .toList()) {
            String name = path.substring(path.lastIndexOf('/') + 1);
            String ending = Text.fold(Objects.requireNonNullElse(StringUtils.getFilenameExtension(name), ""));
            String label = "File " + Spelling.quote(path.length() > Spelling.LONGEST_QUOTE ? name : path);
            if (!ENDINGS.contains(ending)) {
                parts.warn(label + " is left out, as its name ends in none of " + String.join(", ", ENDINGS) + ".");
                continue;
            }
            byte[] file = Objects.requireNonNull(files.get(path));
            // Outside of the part, so that the limit ends the reading.
            Map<String, byte[]> inner = Zip.opens(file) ? unpack(file) : Map.of();
            parts.add(
                    label,
                    StringUtils.stripFilenameExtension(name),
                    () -> Workbook.isOne(inner) ? Workbook.read(inner) : readText(file));
        }
        return parts.decoded("It is a zip with no file whose name ends in " + String.join(", ", ENDINGS) + ".");
    }

    private static Decoded readText(byte[] file) {
        if (file.length > Formats.LARGEST_FILE) {
            throw BadFile.because("It is larger than " + (Formats.LARGEST_FILE >> 20) + " MB.");
        }
        return Formats.readText(file);
    }

    private Map<String, byte[]> unpack(byte[] zip) {
        try {
            Map<String, byte[]> files = Zip.unpack(new SeekableInMemoryByteChannel(zip), LARGEST_UNPACKED, unpacked);
            unpacked += files.values().stream().mapToInt(file -> file.length).sum();
            return files;
        } catch (BadDocument bad) {
            throw BadFile.with(bad.faults());
        }
    }

    /** As a desktop lists them, with 2 before 10. */
    private static String sortKey(String path) {
        return DIGITS.matcher(Text.fold(path))
                .replaceAll(digits -> "0".repeat(9 - digits.group().length()) + digits.group());
    }
}
