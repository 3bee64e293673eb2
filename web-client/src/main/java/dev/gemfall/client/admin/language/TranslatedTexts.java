package dev.gemfall.client.admin.language;

import dev.gemfall.client.shared.api.model.LanguageReport;
import dev.gemfall.client.shared.api.model.PluralExamples;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.util.Lists;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * Every text of a language beside its English.
 *
 * @param file what a translator downloads in the language
 * @param english the same file in English, which lacks the names and the plural forms that English has no use for
 */
record TranslatedTexts(LanguageReport report, JsonValue file, JsonValue english) {
    private static final String NAME = "name.";
    private static final int MOST_EXAMPLES = 5;

    enum State {
        MISSING,
        UNCHANGED,
        TRANSLATED
    }

    /** @param translation empty if it is missing */
    record Text(String key, String english, String translation, State state) {
        /** The words must be in lower case. */
        boolean contains(String words) {
            return (key + "\n" + english + "\n" + translation)
                    .toLowerCase(Locale.ROOT)
                    .contains(words);
        }
    }

    /** By key, in the order of the file. */
    Map<String, Text> byKey() {
        Map<String, Text> texts = new LinkedHashMap<>();
        file.keys().forEach(key -> texts.put(key, new Text(key, englishOf(key), file.text(key), State.TRANSLATED)));
        report.missing()
                .forEach(entry -> texts.put(entry.key(), new Text(entry.key(), entry.english(), "", State.MISSING)));
        report.unchanged()
                .forEach(entry -> texts.put(
                        entry.key(), new Text(entry.key(), entry.english(), entry.english(), State.UNCHANGED)));
        return texts;
    }

    /** The numbers that a key's plural form is for; empty if it is none. */
    String numbersOf(String key) {
        PluralExamples form = Lists.first(report.plurals(), plural -> key.endsWith("." + plural.form()));
        return form == null || key.startsWith(NAME) ? "" : numbersOf(form);
    }

    static String numbersOf(PluralExamples form) {
        String numbers = String.join(", ", Lists.map(form.numbers(), String::valueOf));
        return form.numbers().size() < MOST_EXAMPLES ? numbers : numbers + "…";
    }

    private String englishOf(String key) {
        if (english.child(key).exists()) {
            return english.text(key);
        }
        return key.startsWith(NAME)
                ? key.substring(NAME.length())
                : english.text(key.substring(0, Math.max(0, key.lastIndexOf('.'))));
    }
}
