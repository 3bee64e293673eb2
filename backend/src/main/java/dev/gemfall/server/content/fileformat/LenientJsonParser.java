package dev.gemfall.server.content.fileformat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gemfall.server.core.web.problem.Problem;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/** Parses JSON as people type it into a plain tree. */
final class LenientJsonParser {
    private static final int DEEPEST = 64;

    /** Bounds the memory that a tree takes, which the size of a file does not. */
    private static final int MOST_TOKENS = 1_000_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .enable(
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_YAML_COMMENTS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                            JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                            JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                            JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            .maxTokenCount(MOST_TOKENS)
                            .maxStringLength(FileFormats.LARGEST_FILE)
                            .build())
                    .build())
            .build();

    private static final Pattern BLANK_OR_COMMENT = Pattern.compile("\\s+|(?://|#)[^\\n]*|/\\*.*?\\*/", Pattern.DOTALL);

    /** Not the bracket of a title such as "[Draft] Orchard". */
    private static final Pattern OPENING = Pattern.compile("\\{|\\[(?!\\p{L})");

    private static final Pattern OBJECT_IN_ANY_ENCODING = Pattern.compile("[\\x00\\s\\xBB\\xBF\\xEF\\xFE\\xFF]*[{/]");
    private static final int OPENING_BYTES = 256;
    private static final List<String> WAY_TO_FILES = List.of("art", "files");

    /** What the parser's messages say of character codes and of its own settings. */
    private static final Pattern SHOP_TALK =
            Pattern.compile("(?s) \\(code [^)]*\\)|(?:: enable `| \\((?:for \\w+ starting|start marker|consider)).*");

    private LenientJsonParser() {}

    /** Whether an object or a list comes first, after any comments. */
    static boolean opens(String text) {
        Matcher skipped = BLANK_OR_COMMENT.matcher(text);
        while (skipped.lookingAt()) {
            skipped.region(skipped.end(), text.length());
        }
        return skipped.usePattern(OPENING).lookingAt();
    }

    /** Whether a file that is too large to decode first may be a JSON object. */
    static boolean opensAnObject(byte[] file) {
        String opening = new String(file, 0, Math.min(file.length, OPENING_BYTES), ISO_8859_1);
        return OBJECT_IN_ANY_ENCODING.matcher(opening).lookingAt();
    }

    /** @throws Problem with the line at which the text stops being JSON */
    static Object parse(String text) {
        return parse(() -> MAPPER.readValue(text, Object.class));
    }

    /** Gives its files as bytes, so that they are never in memory in base 64 as well. */
    static Object parseExport(InputStream file) {
        return parse(() -> {
            try (JsonParser parser = MAPPER.createParser(file)) {
                Object tree = readExport(parser, 0);
                if (parser.nextToken() != null) {
                    throw BadFileProblems.because("An export is one object, with nothing after it.");
                }
                return tree;
            }
        });
    }

    private static @Nullable Object readExport(JsonParser parser, int depth) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            return parser.readValueAs(Object.class);
        }
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            if (depth < WAY_TO_FILES.size() && key.equals(WAY_TO_FILES.get(depth))) {
                object.put(key, readExport(parser, depth + 1));
            } else if (parser.nextToken() == JsonToken.VALUE_STRING && depth == WAY_TO_FILES.size()) {
                object.put(key, parser.getBinaryValue());
            } else {
                object.put(key, parser.readValueAs(Object.class));
            }
        }
        return object;
    }

    private static Object parse(Supplier<Object> parser) {
        try {
            return Objects.requireNonNullElse(parser.get(), "null");
        } catch (StreamConstraintsException excessive) {
            throw BadFileProblems.because("This JSON has too many values, too long a key, text or number, or more than "
                    + DEEPEST + " levels of brackets.");
        } catch (JacksonException broken) {
            TokenStreamLocation place = broken.getLocation();
            throw BadFileProblems.atLine(
                    place == null ? 1 : Math.max(1, place.getLineNr()), "This is not valid JSON. " + cause(broken));
        }
    }

    private static String cause(JacksonException broken) {
        if (broken instanceof UnexpectedEndOfInputException) {
            return "It ends before all its brackets and quotes are closed.";
        }
        if (broken instanceof MismatchedInputException) {
            return "A file holds one object or one list, with nothing after it.";
        }
        return SHOP_TALK.matcher(broken.getOriginalMessage()).replaceAll("") + ".";
    }
}
