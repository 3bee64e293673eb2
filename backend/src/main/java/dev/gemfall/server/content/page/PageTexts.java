package dev.gemfall.server.content.page;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.setting.Setting;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The setting {@code pages}: for each page, its text by language. */
record PageTexts(Map<PageName, NavigableMap<String, PageText>> texts) {
    static final Setting<PageTexts> SETTING = new Setting<>("pages", "pages.json", PageTexts::read);

    static final int LONGEST_TEXT = 30_000;

    /** What the privacy statement leaves for a studio to fill in. */
    private static final Pattern BLANK = Pattern.compile("\\[\\[[^\\[\\]]*]]");

    /** Control characters other than tabs and line ends, and half of a surrogate pair. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\t\\r\\n]]");

    NavigableMap<String, PageText> of(PageName name) {
        return texts.getOrDefault(name, Collections.emptyNavigableMap());
    }

    private static PageTexts read(Object tree) {
        FieldReader fields = FieldReader.of(tree, "The pages");
        Map<PageName, NavigableMap<String, PageText>> texts = new EnumMap<>(PageName.class);
        for (PageName name : PageName.values()) {
            texts.put(name, readPage(fields.object(name.word()), LanguageCodes.keysOf(fields, name.word())));
        }
        fields.finish();
        return new PageTexts(Collections.unmodifiableMap(texts));
    }

    /** A blank text counts as none. */
    private static NavigableMap<String, PageText> readPage(FieldReader page, List<String> languages) {
        NavigableMap<String, PageText> byLanguage = new TreeMap<>();
        for (String language : languages) {
            if (!(Objects.requireNonNullElse(page.raw(language), "") instanceof String text)) {
                page.fault(language, "Must be text.");
            } else if (!text.isBlank()) {
                faultOf(text).ifPresent(fault -> page.fault(language, fault));
                byLanguage.put(language, PageText.parse(text));
            }
        }
        return Collections.unmodifiableNavigableMap(byLanguage);
    }

    private static Optional<String> faultOf(String text) {
        if (text.length() > LONGEST_TEXT) {
            return Optional.of("May have at most " + LONGEST_TEXT + " characters, and has " + text.length() + ".");
        }
        return firstIn(text, UNPRINTABLE)
                .map(found -> "Has the unprintable character U+%04X.".formatted(found.codePointAt(0)))
                .or(() -> firstIn(text, BLANK).map(blank -> "Fill in or remove " + SpellingHints.quote(blank) + "."));
    }

    private static Optional<String> firstIn(String text, Pattern pattern) {
        return pattern.matcher(text).results().map(MatchResult::group).findFirst();
    }
}
