package dev.gemfall.server.content.language;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.language.LanguageCodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Lays a translator's file over what a language has. A key that the file lacks stays as it is, and an empty text removes one. */
final class TranslationUpload {
    private static final int MOST_WARNINGS = 50;

    private final String language;
    private final Languages before;
    private final Set<String> wanted;
    private final Map<String, String> written;
    private final Map<String, String> inherited;
    private final Map<String, String> texts;
    private final List<Fault> faults = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();
    private final boolean oneIsForOneAlone;

    /** @param texts all that the language then has uploaded */
    record Outcome(Map<String, String> texts, int changed, List<Fault> warnings) {}

    TranslationUpload(TranslationProgress present, Languages before) {
        this.before = before;
        language = present.language();
        wanted = present.toFile(any -> true).keySet();
        written = before.writtenIn(language);
        inherited = before.without(language).writtenIn(language);
        texts = new TreeMap<>(before.uploaded().in(language));
        oneIsForOneAlone = PluralForm.wantedIn(language).getOrDefault(PluralForm.ONE, List.of()).stream()
                .allMatch(number -> number <= 1);
    }

    /** Throws {@link BadDocument} with every fault that the file has. */
    Outcome apply(Map<String, String> file) {
        if (file.keySet().stream().noneMatch(this::isKnown)) {
            throw new BadDocument(
                    "", "The file has none of the game's keys. Download the messages, and translate only their texts.");
        }
        file.forEach(this::take);
        BadDocument.throwIfAny(faults);
        Map<String, String> earlier = before.uploaded().in(language);
        long changed = file.keySet().stream()
                .filter(key -> !Objects.equals(earlier.get(key), texts.get(key)))
                .count();
        return new Outcome(texts, (int) changed, warnings);
    }

    /** A name may be that of a draft, or of something that is yet to be made. */
    private boolean isKnown(String key) {
        return NameKeys.isOne(key) || before.builtIn().sourceOf(key).isPresent();
    }

    private void take(String key, String text) {
        if (text.isBlank() || text.equals(inherited.get(key))) {
            // What is not stored follows the later releases of a built-in language.
            texts.remove(key);
        } else if (!isKnown(key)) {
            warn(key, "Is left out: the game has no such message.");
        } else if (before.isEnglish(key, text) && !text.equals(written.getOrDefault(key, text))) {
            warn(key, "Has the English text, so the translation that is there stays.");
        } else if (NameKeys.isOne(key) && LanguageCodes.languageOf(language).equals(LanguageCodes.ENGLISH)) {
            warn(key, "Is left out: a name is English as it is written, unless its own names have en.");
        } else {
            store(key, text);
        }
    }

    private void store(String key, String text) {
        StoredTranslations.faultOf(key, text)
                .or(() -> before.builtIn().faultOf(key, text))
                .ifPresent(fault -> faults.add(new Fault(SpellingHints.shorten(key), fault)));
        texts.put(key, text);
        if (NameKeys.isOne(key) && !wanted.contains(key) && !wanted.contains(NameKeys.stemOf(key))) {
            warn(key, "Has no effect yet: nothing that players see has this name, or it has names of its own.");
        }
        warnOfLostCount(key, text);
    }

    private void warnOfLostCount(String key, String text) {
        if (!oneIsForOneAlone && PluralForm.ONE.ends(key) && !text.contains(Placeholders.COUNT)) {
            warn(
                    key,
                    "Without {0} this shows for 1 alone. Write {0} in it if it should serve numbers such as 21, too.");
        }
    }

    private void warn(String key, String message) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.add(new Fault(SpellingHints.shorten(key), message));
        }
    }
}
