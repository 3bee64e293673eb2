package dev.gemfall.server.content.language;

import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.language.MessageFiles;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The messages that the client comes with. English says which there are. */
@Component
class BuiltInMessages {
    static final List<String> LANGUAGES = List.of(LanguageCodes.ENGLISH, "de");

    private final Map<String, Map<String, String>> byLanguage = new HashMap<>();
    private final Map<String, List<String>> keysByFile = new HashMap<>();

    BuiltInMessages(JsonMapper json) throws IOException {
        for (String language : LANGUAGES) {
            Map<String, String> texts = new LinkedHashMap<>();
            for (String file : MessageFiles.NAMES) {
                Resource source = new ClassPathResource("messages/" + file + "/" + language + ".json");
                Map<String, String> own = json.readerForMapOf(String.class).readValue(source.getContentAsByteArray());
                texts.putAll(own);
                keysByFile.computeIfAbsent(
                        file,
                        first -> own.keySet().stream()
                                .filter(key -> PluralForm.of(key).isEmpty())
                                .toList());
            }
            byLanguage.put(language, Collections.unmodifiableMap(texts));
        }
    }

    /** By key, with their plural forms. Empty for a language that the client does not come with. */
    Map<String, String> in(String language) {
        return byLanguage.getOrDefault(language, Map.of());
    }

    Map<String, String> english() {
        return in(LanguageCodes.ENGLISH);
    }

    /** Without those of plural forms. */
    List<String> keysOf(String file) {
        return keysByFile.getOrDefault(file, List.of());
    }

    /** The English text that a key stands for, also if it is a plural form that English lacks. Empty if it is no key. */
    Optional<String> sourceOf(String key) {
        return Optional.ofNullable(english().get(key))
                .or(() -> Optional.ofNullable(english().get(PluralForm.baseOf(key)))
                        .filter(text -> text.contains(Placeholders.COUNT)));
    }

    /** Whether a text can stand for the message. One that was uploaded for an earlier release may no longer. */
    boolean takes(String key, String text) {
        return sourceOf(key).isPresent() && faultOf(key, text).isEmpty();
    }

    /** What is wrong with the placeholders in a translation of a message. */
    Optional<String> faultOf(String key, String text) {
        return sourceOf(key).flatMap(source -> {
            Set<String> needed = Placeholders.in(source);
            if (PluralForm.of(key).filter(PluralForm::namesANumber).isPresent()) {
                needed.remove(Placeholders.COUNT);
            }
            return Placeholders.faultOf(
                    text, needed, Placeholders.in(english().getOrDefault(PluralForm.baseOf(key), source)));
        });
    }
}
