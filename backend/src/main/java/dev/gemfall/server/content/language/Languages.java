package dev.gemfall.server.content.language;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageChoice;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.language.MessageFiles;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** All texts at one moment: the built-in ones, under those that were uploaded. It keeps what it has worked out from them. */
final class Languages {
    private final BuiltInMessages builtIn;
    private final StarterNames starterNames;
    private final StoredTranslations uploaded;

    /** Bounded, since an admin may ask about any language. */
    private final LoadingCache<String, Map<String, String>> written =
            Caffeine.newBuilder().maximumSize(LanguageCodes.MOST).build(this::gather);

    /** By language and file. */
    private final Cache<List<String>, Map<String, String>> files = Caffeine.newBuilder()
            .maximumSize((long) LanguageCodes.MOST * MessageFiles.NAMES.size())
            .build();

    Languages(BuiltInMessages builtIn, StarterNames starterNames, StoredTranslations uploaded) {
        this.builtIn = builtIn;
        this.starterNames = starterNames;
        this.uploaded = uploaded;
    }

    BuiltInMessages builtIn() {
        return builtIn;
    }

    StoredTranslations uploaded() {
        return uploaded;
    }

    @SuppressWarnings(
            "ReferenceEquality") // An unchanged setting is the same object, and a changed one is long to compare.
    Languages withUploaded(StoredTranslations present) {
        return present == uploaded ? this : new Languages(builtIn, starterNames, present);
    }

    /** The codes of those that players can choose. */
    SortedSet<String> offered() {
        SortedSet<String> codes = new TreeSet<>(BuiltInMessages.LANGUAGES);
        codes.addAll(uploaded.byLanguage().keySet());
        return codes;
    }

    String choose(LanguageChoice choice) {
        return choice.among(offered()).orElseThrow();
    }

    /** As the language would be without its own upload. */
    Languages without(String language) {
        return with(language, Map.of());
    }

    /** With no texts, the language has no upload. */
    Languages with(String language, Map<String, String> texts) {
        SortedMap<String, Map<String, String>> changed = new TreeMap<>(uploaded.byLanguage());
        changed.compute(language, (code, earlier) -> texts.isEmpty() ? null : texts);
        return withUploaded(new StoredTranslations(changed));
    }

    /** The messages and names that are written in a language. One such as {@code pt-BR} has those of {@code pt}, too. */
    Map<String, String> writtenIn(String language) {
        return written.get(language);
    }

    private Map<String, String> gather(String language) {
        Map<String, String> texts = new HashMap<>();
        for (String layer : LanguageCodes.lineageOf(language)) {
            texts.putAll(builtIn.in(layer));
            texts.putAll(starterNames.byLanguage().getOrDefault(layer, Map.of()));
            uploaded.in(layer).forEach((key, text) -> {
                boolean hidesATranslation = texts.containsKey(key) && isEnglish(key, text);
                if (!hidesATranslation && (NameKeys.isOne(key) || builtIn.takes(key, text))) {
                    texts.put(key, text);
                }
            });
        }
        return Collections.unmodifiableMap(texts);
    }

    /** One of the {@link MessageFiles}. A message that the language lacks is in English, with all its plural forms. */
    Map<String, String> messagesIn(String language, String file) {
        return files.get(List.of(language, file), first -> compose(language, file));
    }

    private Map<String, String> compose(String language, String file) {
        Map<String, String> own = writtenIn(language);
        Map<String, String> english = writtenIn(LanguageCodes.ENGLISH);
        Map<String, String> messages = new LinkedHashMap<>();
        for (String key : builtIn.keysOf(file)) {
            boolean translated = own.containsKey(key);
            for (String form : PluralForm.keysOf(key)) {
                String text = (translated ? own : english).get(form);
                if (text != null) {
                    messages.put(form, translated ? text : PluralForm.forOneAlone(form, text));
                }
            }
        }
        return Collections.unmodifiableMap(messages);
    }

    /** Whether a text is still that of a downloaded file which nobody has translated. */
    boolean isEnglish(String key, String text) {
        return NameKeys.of(text).equals(key) || builtIn.sourceOf(key).equals(Optional.of(text));
    }

    /** The name with the translations that it lacks added: first the uploaded ones, then the starter content's. */
    ContentName complete(ContentName name) {
        return name.or(lookUp(name, uploaded.byLanguage())).or(lookUp(name, starterNames.byLanguage()));
    }

    private static ContentName lookUp(ContentName name, Map<String, Map<String, String>> byLanguage) {
        Map<String, String> found = new HashMap<>();
        byLanguage.forEach((language, texts) ->
                NameKeys.translate(name.written(), texts).ifPresent(text -> found.put(language, text)));
        return new ContentName(name.written(), found);
    }
}
