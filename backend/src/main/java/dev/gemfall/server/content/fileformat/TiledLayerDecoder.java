package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import dev.gemfall.server.core.web.problem.Problem;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/** Decodes the tiles of a Tiled layer, or of a chunk of one. Nothing is unpacked beyond the size that it states. */
final class TiledLayerDecoder {
    private static final Pattern ID = Pattern.compile("(\\d{1,10})(?:\\.0+)?");
    private static final Pattern BLANK = Pattern.compile("\\s+");

    private final String name;
    private final String encoding;
    private final String compression;

    TiledLayerDecoder(LenientObject layer) {
        name = layer.text("name");
        encoding = layer.word("encoding");
        compression = layer.word("compression");
    }

    /** The global id of each cell's tile in reading order, or 0 for none, with the bits that flip it. */
    int[] decode(@Nullable Object data, int cells) {
        if (data instanceof List<?> list) {
            return numbers(list, cells);
        }
        String text = Objects.toString(data, "");
        return switch (encoding) {
            case "", "csv" -> numbers(TextSplitter.list(text, ','), cells);
            case "base64" -> littleEndian(unpack(text, cells), cells);
            default -> throw refusal("has the unknown encoding " + SpellingHints.quote(encoding));
        };
    }

    Problem refusal(String trouble) {
        return BadFileProblems.because("The layer " + SpellingHints.quote(name) + " " + trouble + ".");
    }

    private int[] numbers(List<?> list, int cells) {
        if (list.size() != cells) {
            throw refusal("has " + list.size() + " tiles for its " + cells + " cells");
        }
        return list.stream().mapToInt(this::id).toArray();
    }

    private int id(@Nullable Object written) {
        Matcher id = ID.matcher(String.valueOf(written).strip());
        try {
            return Integer.parseUnsignedInt(id.matches() ? id.group(1) : "");
        } catch (NumberFormatException notAnId) {
            throw refusal("has " + SpellingHints.quote(String.valueOf(written)) + " where the id of a tile belongs");
        }
    }

    private int[] littleEndian(byte[] bytes, int cells) {
        if (bytes.length != cells * Integer.BYTES) {
            throw refusal("has " + (bytes.length > cells * Integer.BYTES ? "more" : "less") + " data than its " + cells
                    + " cells take");
        }
        int[] ids = new int[cells];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids);
        return ids;
    }

    /** One byte more than is needed shows that there is too much. */
    private byte[] unpack(String base64, int cells) {
        int most = cells * Integer.BYTES + 1;
        byte[] packed;
        try {
            packed = Base64.getDecoder().decode(BLANK.matcher(base64).replaceAll(""));
        } catch (IllegalArgumentException notBase64) {
            throw refusal("is not valid base64");
        }
        try {
            return switch (compression) {
                case "" -> packed;
                case "gzip" -> read(new GZIPInputStream(new ByteArrayInputStream(packed)), most);
                case "zlib" -> read(new InflaterInputStream(new ByteArrayInputStream(packed)), most);
                case "zstd" -> zstd(packed, most);
                default -> throw refusal("has the unknown compression " + SpellingHints.quote(compression));
            };
        } catch (IOException damaged) {
            throw refusal("has " + compression + " data that is damaged, or more than its " + cells + " cells take");
        }
    }

    private static byte[] read(InputStream unpacking, int most) throws IOException {
        try (unpacking) {
            return unpacking.readNBytes(most);
        }
    }

    private static byte[] zstd(byte[] packed, int most) throws IOException {
        byte[] bytes = new byte[most];
        try {
            return Arrays.copyOf(bytes, new ZstdDecompressor().decompress(packed, 0, packed.length, bytes, 0, most));
        } catch (RuntimeException damaged) { // The decoder throws several kinds for bad input.
            throw new IOException(damaged);
        }
    }
}
