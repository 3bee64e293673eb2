package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a translator's file: a JSON object with a text under each key. */
public final class TranslationFileReader {
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final List<Fault> faults = new ArrayList<>();

    private TranslationFileReader() {}

    /**
     * A null gives an empty text.
     *
     * @throws Problem {@code bad_file} with its {@code faults}, and a {@code line} if it cannot be parsed
     */
    public static Map<String, String> read(byte[] file) {
        String text = ZipUnpacker.opens(file) ? "" : FileText.decodeUnicode(file);
        if (!LenientJsonParser.opens(text) || !(LenientJsonParser.parse(text) instanceof Map<?, ?> object)) {
            throw BadFileProblems.because(
                    "A translation is a JSON object with a text under each key, like the file that you downloaded.");
        }
        TranslationFileReader reader = new TranslationFileReader();
        object.forEach((key, value) -> reader.add(key.toString(), value));
        if (!reader.faults.isEmpty()) {
            throw BadFileProblems.with(reader.faults);
        }
        return reader.texts;
    }

    /** Some translators' tools save a key with dots as objects within each other. */
    private void add(String key, @Nullable Object value) {
        if (value instanceof Map<?, ?> nested) {
            nested.forEach((inner, member) -> add(key + "." + inner, member));
        } else if (!(Objects.requireNonNullElse(value, "") instanceof String text)) {
            faults.add(new Fault(SpellingHints.shorten(key), "Must be text, in quotes."));
        } else if (texts.put(key, Normalizer.normalize(text.strip(), Normalizer.Form.NFC)) != null) {
            faults.add(new Fault(SpellingHints.shorten(key), "Is given twice."));
        }
    }
}
