package dev.gemfall.server.content.language;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The keys under which a translation has names: {@code name.Pond} translates "Pond", and also "Pond 2". */
final class NameKeys {
    private static final String PREFIX = "name.";
    private static final Pattern NUMBER_AT_THE_END = Pattern.compile("(?<=\\S) \\d+$");

    private NameKeys() {}

    static boolean isOne(String key) {
        return key.startsWith(PREFIX);
    }

    static String of(String name) {
        return PREFIX + name;
    }

    static String stemOf(String name) {
        return NUMBER_AT_THE_END.matcher(name).replaceFirst("");
    }

    static Optional<String> translate(String name, Map<String, String> texts) {
        return Optional.ofNullable(texts.get(of(name))).or(() -> {
            String stem = stemOf(name);
            return Optional.ofNullable(texts.get(of(stem))).map(text -> text + name.substring(stem.length()));
        });
    }
}
