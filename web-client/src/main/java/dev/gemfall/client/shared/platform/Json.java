package dev.gemfall.client.shared.platform;

import org.jspecify.annotations.Nullable;

/** Between JSON text and the plain trees that the rules use. */
public interface Json {
    /** Null if the text is not JSON. */
    @Nullable
    Object parse(String text);

    String write(Object tree);

    /** What is null or not JSON reads as empty. */
    default JsonValue read(@Nullable String text) {
        return new JsonValue(text == null ? null : parse(text));
    }
}
