package dev.gemfall.server.core.language;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.gemfall.rules.tree.FieldReader;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The name of a level, a chapter, an item, a set, an event or a part of the garden. In an answer it is one text, in the
 * language of the request.
 *
 * @param written the name that its admin gave it, which counts as English
 * @param translations its own, by language
 */
public record ContentName(String written, Map<String, String> translations) {
    public static final int LONGEST = 80;

    private static final Pattern ONE_LINE = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1," + LONGEST + "}");

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static ContentName of(String written) {
        return new ContentName(written, Map.of());
    }

    /** With what a stored document has under a key such as {@code names}. */
    public static ContentName of(String written, @Nullable Object translations) {
        Map<String, String> texts = new TreeMap<>();
        if (translations instanceof Map<?, ?> byLanguage) {
            byLanguage.forEach((language, name) -> {
                if (name instanceof String text && !text.isBlank()) {
                    texts.put(language.toString(), text.strip());
                }
            });
        }
        return new ContentName(written, Map.copyOf(texts));
    }

    /** With the key {@code names} of a document that is being checked. */
    public static ContentName read(String written, FieldReader owner) {
        check(owner, NameField.NAME.translations());
        return of(written, owner.raw(NameField.NAME.translations()));
    }

    /** Notes the faults of the translations under a key. A blank one counts as none. */
    public static void check(FieldReader owner, String key) {
        FieldReader names = owner.object(key);
        for (String language : LanguageCodes.keysOf(owner, key)) {
            String name = names.text(language, "").strip();
            if (!name.isEmpty() && !isOneLine(name)) {
                names.fault(language, "Must be one line of at most " + LONGEST + " characters.");
            }
        }
    }

    public static boolean isOneLine(String name) {
        return ONE_LINE.matcher(name).matches();
    }

    /** With the other's translations in the languages that this one lacks. */
    public ContentName or(ContentName other) {
        Map<String, String> both = new HashMap<>(other.translations);
        both.putAll(translations);
        return new ContentName(written, Map.copyOf(both));
    }

    @Override
    public String toString() {
        return written;
    }
}
