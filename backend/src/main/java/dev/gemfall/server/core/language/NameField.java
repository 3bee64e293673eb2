package dev.gemfall.server.core.language;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of a document that hold a name, each with the key that holds its translations. */
public enum NameField {
    NAME("name", "names"),
    CHAPTER("chapter", "chapterNames");

    private final String key;
    private final String translations;

    NameField(String key, String translations) {
        this.key = key;
        this.translations = translations;
    }

    /** The rules of earlier apps refuse keys that they do not know, so no document of a game may have translations. */
    public static Map<String, Object> withoutTranslations(Map<?, ?> document) {
        Map<String, Object> rest = new LinkedHashMap<>();
        document.forEach((key, value) -> rest.put(key.toString(), value));
        Stream.of(values()).forEach(field -> rest.remove(field.translations));
        return rest;
    }

    public String key() {
        return key;
    }

    public String translations() {
        return translations;
    }

    /** Empty if the stored document has no such name. */
    public Optional<ContentName> in(Map<?, ?> document) {
        return document.get(key) instanceof String written
                ? Optional.of(ContentName.of(written, document.get(translations)))
                : Optional.empty();
    }
}
