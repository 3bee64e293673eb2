package dev.gemfall.server.content.language;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NamedContent;
import dev.gemfall.server.core.setting.SettingReplaced;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Reports on translations and changes them, for an admin. */
@Service
class TranslationEditor {
    private final LanguageCatalogue catalogue;
    private final BuiltInMessages builtIn;
    private final List<NamedContent> content;
    private final Settings settings;
    private final DatabaseLocks locks;
    private final AuditLog audit;

    TranslationEditor(
            LanguageCatalogue catalogue,
            BuiltInMessages builtIn,
            List<NamedContent> content,
            Settings settings,
            DatabaseLocks locks,
            AuditLog audit) {
        this.catalogue = catalogue;
        this.builtIn = builtIn;
        this.content = content;
        this.settings = settings;
        this.locks = locks;
        this.audit = audit;
    }

    record UploadedTranslation(
            @Schema(description = "How many texts it adds, changes or removes", example = "1250")
            int changed,

            List<Fault> warnings,
            TranslationProgress.LanguageReport report) {}

    List<TranslationProgress.LanguageSummary> list() {
        Languages languages = catalogue.current();
        List<ContentName> names = names();
        return languages.offered().stream()
                .map(language -> TranslationProgress.of(language, languages, names)
                        .report()
                        .language())
                .toList();
    }

    TranslationProgress.LanguageReport report(String language) {
        return progress(language, catalogue.current()).report();
    }

    Map<String, String> download(String language, boolean onlyUntranslated) {
        TranslationProgress translation = progress(language, catalogue.current());
        TranslationProgress.LanguageReport report = translation.report();
        Set<TranslationProgress.Entry> untranslated = new HashSet<>(report.missing());
        untranslated.addAll(report.unchanged());
        return translation.toFile(entry -> !onlyUntranslated || untranslated.contains(entry));
    }

    @Transactional
    UploadedTranslation upload(String language, Map<String, String> file, boolean dryRun) {
        locks.holdContent();
        Languages before = catalogue.current();
        try {
            TranslationUpload.Outcome outcome = new TranslationUpload(progress(language, before), before).apply(file);
            Languages after = before.with(language, outcome.texts());
            Map<String, Object> document = new TreeMap<>(after.uploaded().byLanguage());
            if (dryRun) {
                Objects.requireNonNull(StoredTranslations.SETTING.reader().apply(document));
            } else {
                store(document);
                audit.record("translation.upload", language, Map.of("changed", outcome.changed()));
            }
            return new UploadedTranslation(
                    outcome.changed(),
                    outcome.warnings(),
                    progress(language, after).report());
        } catch (BadDocument bad) {
            throw Problem.of(ErrorCode.BAD_FILE, bad);
        }
    }

    @Transactional
    void remove(String language) {
        locks.holdContent();
        StoredTranslations uploaded = catalogue.current().uploaded();
        Map<String, Object> document = new TreeMap<>(uploaded.byLanguage());
        if (document.remove(language) == null) {
            throw new Problem(ErrorCode.NO_SUCH_TRANSLATION, "Nothing has been uploaded in " + language + ".");
        }
        store(document);
        audit.record(
                "translation.remove",
                language,
                Map.of("texts", uploaded.in(language).size()));
    }

    /** The setting can also be written whole, or come with an export. Only its new texts must fit this release. */
    @EventListener
    void refuseLostPlaceholders(SettingReplaced change) {
        if (!change.setting().equals(StoredTranslations.SETTING)) {
            return;
        }
        StoredTranslations before = StoredTranslations.SETTING.reader().apply(change.before());
        StoredTranslations after = StoredTranslations.SETTING.reader().apply(change.after());
        List<Fault> faults = new ArrayList<>();
        after.byLanguage()
                .forEach((language, texts) -> texts.forEach((key, text) -> {
                    if (!text.equals(before.in(language).get(key))) {
                        builtIn.faultOf(key, text)
                                .ifPresent(fault -> faults.add(new Fault(language + "." + key, fault)));
                    }
                }));
        BadDocument.throwIfAny(faults);
    }

    private void store(Map<String, Object> document) {
        settings.replace(StoredTranslations.SETTING.name(), document);
    }

    private TranslationProgress progress(String language, Languages languages) {
        return TranslationProgress.of(language, languages, names());
    }

    private List<ContentName> names() {
        return content.stream().flatMap(NamedContent::names).toList();
    }
}
