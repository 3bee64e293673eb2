package dev.gemfall.server.content.language;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.core.web.access.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The setting {@code translations}: for each language, the texts that admins have uploaded. A key is that of a message, or
 * of a name as {@link NameKeys} has it. It may be one that this release no longer has.
 */
record StoredTranslations(SortedMap<String, Map<String, String>> byLanguage) {
    static final Setting<StoredTranslations> SETTING =
            new Setting<>("translations", "translations.json", StoredTranslations::read, Permission.EDIT_CONTENT);

    static final StoredTranslations NONE = new StoredTranslations(Collections.emptySortedMap());

    private static final int LONGEST_MESSAGE = 1000;

    /** Of one language's keys and texts together. The game's own messages have about 55,000. */
    private static final int MOST_CHARACTERS = 300_000;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFD]");

    Map<String, String> in(String language) {
        return byLanguage.getOrDefault(language, Map.of());
    }

    /** What is wrong with a text under any release's messages. */
    static Optional<String> faultOf(String key, String text) {
        int longest = NameKeys.isOne(key) ? ContentName.LONGEST : LONGEST_MESSAGE;
        if (text.isBlank() || text.length() > longest) {
            return Optional.of("Must have 1 to " + longest + " characters, and has "
                    + text.strip().length() + ".");
        }
        return UNPRINTABLE
                .matcher(key + text)
                .results()
                .map(found -> "Must be one line of printable characters, and has U+%04X."
                        .formatted(found.group().codePointAt(0)))
                .findFirst();
    }

    private static StoredTranslations read(Object tree) {
        FieldReader fields = FieldReader.of(tree, "The translations");
        if (fields.keys().size() > LanguageCodes.MOST) {
            throw new BadDocument("", "A server has translations in at most " + LanguageCodes.MOST + " languages.");
        }
        SortedMap<String, Map<String, String>> byLanguage = new TreeMap<>();
        for (String language : LanguageCodes.validKeysOf(fields)) {
            fields.object(language);
            if (fields.raw(language) instanceof Map<?, ?> texts) {
                fields.readNested(language, () -> byLanguage.put(language, readTexts(texts)));
            }
        }
        fields.check();
        return new StoredTranslations(Collections.unmodifiableSortedMap(byLanguage));
    }

    private static Map<String, String> readTexts(Map<?, ?> tree) {
        Map<String, String> texts = new TreeMap<>();
        List<Fault> faults = new ArrayList<>();
        int characters = 0;
        for (Map.Entry<?, ?> entry : tree.entrySet()) {
            String key = entry.getKey().toString();
            if (entry.getValue() instanceof String text) {
                faultOf(key, text).ifPresent(fault -> faults.add(new Fault(SpellingHints.shorten(key), fault)));
                texts.put(key, text);
                characters += key.length() + text.length();
            } else {
                faults.add(new Fault(SpellingHints.shorten(key), "Must be text."));
            }
        }
        if (characters > MOST_CHARACTERS) {
            throw new BadDocument("", "A language has at most " + MOST_CHARACTERS + " characters, with its keys.");
        }
        BadDocument.throwIfAny(faults);
        return Collections.unmodifiableMap(texts);
    }
}
