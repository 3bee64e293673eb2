package dev.gemfall.server.content.fileformat;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Reads an export's tree with its files as bytes, so that they are never in memory in base 64 as well. */
final class LargeExportReader {
    private static final List<String> WAY_TO_FILES = List.of("art", "files");

    private LargeExportReader() {}

    static @Nullable Object read(JsonParser parser) {
        Object tree = readNext(parser, 0);
        if (parser.nextToken() != null) {
            throw BadFileProblems.because("An export is one object, with nothing after it.");
        }
        return tree;
    }

    private static @Nullable Object readNext(JsonParser parser, int depth) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            return parser.readValueAs(Object.class);
        }
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            if (depth < WAY_TO_FILES.size() && key.equals(WAY_TO_FILES.get(depth))) {
                object.put(key, readNext(parser, depth + 1));
            } else if (parser.nextToken() == JsonToken.VALUE_STRING && depth == WAY_TO_FILES.size()) {
                object.put(key, parser.getBinaryValue());
            } else {
                object.put(key, parser.readValueAs(Object.class));
            }
        }
        return object;
    }
}
