package dev.gemfall.server.content.language;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.core.language.MessageFiles;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that there is to translate into one language, and how far that has come. */
record TranslationProgress(String language, List<Entry> entries, Map<String, String> uploaded) {
    private static final int EXAMPLES = 5;

    /** @param text null if it is missing */
    @Schema(name = "TranslationEntry")
    record Entry(
            @Schema(example = "start.moves") String key,
            @Schema(example = "in {0} moves") String english,
            @JsonIgnore @Nullable String text) {}

    record LanguageSummary(
            @Schema(example = "fr") String code,

            @Schema(description = "As players see it", example = "Français")
            String name,

            @Schema(example = "French") String englishName,

            @Schema(description = "Whether the game comes with it", example = "false")
            boolean builtIn,

            @Schema(description = "How many texts admins have uploaded", example = "1250")
            int uploaded,

            @Schema(description = "How many messages and names there are to translate", example = "1300")
            int texts,

            @Schema(description = "How many of them show in English for want of a translation", example = "50")
            int missing,

            @Schema(description = "How many were uploaded with the English text", example = "12")
            int unchanged) {}

    record PluralExamples(
            @Schema(description = "What ends the key", example = "one")
            String form,

            @Schema(description = "The first numbers that take it", example = "[0, 1]")
            List<Integer> numbers) {}

    record LanguageReport(
            LanguageSummary language, List<PluralExamples> plurals, List<Entry> missing, List<Entry> unchanged) {}

    /** Of the names, those are left out that have a translation of their own. */
    static TranslationProgress of(String language, Languages languages, List<ContentName> names) {
        BuiltInMessages builtIn = languages.builtIn();
        Map<String, String> written = languages.writtenIn(language);
        Set<PluralForm> forms = PluralForm.wantedIn(language).keySet();
        Stream<Entry> messages = MessageFiles.NAMES.stream()
                .flatMap(file -> builtIn.keysOf(file).stream())
                .flatMap(key -> {
                    boolean counts = builtIn.english().containsKey(PluralForm.ONE.keyOf(key));
                    Stream<String> ofForms = Stream.of(PluralForm.values())
                            .filter(form -> (counts && forms.contains(form)) || written.containsKey(form.keyOf(key)))
                            .map(form -> form.keyOf(key));
                    return Stream.concat(Stream.of(key), ofForms);
                })
                .map(key -> new Entry(key, builtIn.sourceOf(key).orElseThrow(), written.get(key)));
        List<String> lineage = LanguageCodes.lineageOf(language);
        Stream<Entry> named = names.stream()
                .filter(name -> needsTranslation(name, lineage))
                .map(name -> written.containsKey(NameKeys.of(name.written()))
                        ? name.written()
                        : NameKeys.stemOf(name.written()))
                .distinct()
                .map(name -> new Entry(NameKeys.of(name), name, written.get(NameKeys.of(name))));
        return new TranslationProgress(
                language,
                Stream.concat(messages, named).toList(),
                languages.uploaded().in(language));
    }

    private static boolean needsTranslation(ContentName name, List<String> lineage) {
        return !lineage.contains(LanguageCodes.ENGLISH)
                && ContentName.isOneLine(name.written())
                && lineage.stream().noneMatch(name.translations()::containsKey);
    }

    /** What a translator works on: each key with its text, or in English where it has none. */
    Map<String, String> toFile(Predicate<Entry> wanted) {
        Map<String, String> file = new LinkedHashMap<>();
        entries.stream()
                .filter(wanted)
                .forEach(entry -> file.put(entry.key(), Objects.requireNonNullElse(entry.text(), entry.english())));
        return file;
    }

    LanguageReport report() {
        List<Entry> missing =
                entries.stream().filter(entry -> entry.text() == null).toList();
        List<Entry> unchanged = entries.stream()
                .filter(entry -> entry.english().equals(uploaded.get(entry.key())) && hasLetters(entry.english()))
                .toList();
        List<PluralExamples> plurals = PluralForm.wantedIn(language).entrySet().stream()
                .map(form -> new PluralExamples(
                        form.getKey().word(),
                        form.getValue().stream().limit(EXAMPLES).toList()))
                .toList();
        var summary = new LanguageSummary(
                language,
                LanguageCodes.ownName(language),
                LanguageCodes.englishName(language),
                BuiltInMessages.LANGUAGES.contains(language),
                uploaded.size(),
                entries.size(),
                missing.size(),
                unchanged.size());
        return new LanguageReport(summary, plurals, missing, unchanged);
    }

    private static boolean hasLetters(String text) {
        return text.codePoints().anyMatch(Character::isLetter);
    }
}
