package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelIds;
import dev.gemfall.server.content.level.LevelStatus;
import dev.gemfall.server.content.skin.ArtworkCatalogue;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.core.setting.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** All of a server's content as one JSON tree. docs/admins/export.md describes it. */
@Component
class ExportFile {

    private static final int VERSION = 1;
    private static final List<String> STATUSES = Stream.of(LevelStatus.values())
            .map(status -> status.name().toLowerCase(Locale.ROOT))
            .toList();

    private final AdminLevelFinder levels;
    private final Settings settings;
    private final ArtworkCatalogue art;

    ExportFile(AdminLevelFinder levels, Settings settings, ArtworkCatalogue art) {
        this.levels = levels;
        this.settings = settings;
        this.art = art;
    }

    /** As of one moment. It holds no date or other trace of its server, so equal content gives an equal file. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    Map<String, Object> write() {
        Map<String, Object> documents = new LinkedHashMap<>();
        settings.all()
                .forEach(setting -> documents.put(
                        setting.name(), settings.document(setting.name()).orElseThrow()));
        return TreeBuilder.of("format", FileFormats.EXPORT)
                .and("version", VERSION)
                .and("levels", levels.all())
                .and("settings", documents)
                .and("art", art.export())
                .build();
    }

    /** Throws {@link BadDocument} with every fault of its levels and settings. */
    ImportedContent read(Map<String, Object> tree) {
        FieldReader file = FieldReader.of(tree, "An export");
        file.choice("format", List.of(FileFormats.EXPORT));
        if (file.whole("version", VERSION, 1, Integer.MAX_VALUE) > VERSION) {
            file.fault("version", "This export is from a later Gemfall. Upgrade this server first.");
            file.check();
        }
        List<ExportedLevel> brought = readLevels(file);
        Map<String, Map<String, Object>> documents = readSettings(file.object("settings"));
        Object pictures = file.raw("art");
        file.finish();
        Map<String, Object> sets = Objects.requireNonNullElse(documents.remove(ListSetting.SETS.setting()), Map.of());
        return new ImportedContent(brought, ListSetting.SETS.entries(sets), documents, pictures, true);
    }

    private static List<ExportedLevel> readLevels(FieldReader file) {
        // A server may have more levels than FieldReader lets a list have.
        if (!(file.raw("levels") instanceof List<?> entries)) {
            file.fault("levels", "Must be a list.");
            return List.of();
        }
        Map<String, ExportedLevel> byId = new LinkedHashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            String path = "levels[" + i + "]";
            Object entry = entries.get(i);
            file.readNested(path, () -> {
                ExportedLevel level = readLevel(FieldReader.of(entry, "A level"));
                if (byId.put(level.id(), level) != null) {
                    file.fault(path + ".id", "Another level has this id.");
                }
            });
        }
        return List.copyOf(byId.values());
    }

    private static ExportedLevel readLevel(FieldReader entry) {
        ExportedLevel level = new ExportedLevel(
                entry.text("id", ""),
                LevelStatus.valueOf(entry.choice("status", STATUSES).toUpperCase(Locale.ROOT)),
                document(entry, "published"),
                document(entry, "draft"));
        if (!LevelIds.isAllowed(level.id())) {
            entry.fault("id", LevelIds.RULE);
        }
        if (level.status() != LevelStatus.DRAFT) {
            entry.readNested("published", () -> Levels.read(level.published()));
        } else if (level.draft() == null || level.published() != null) {
            entry.fault("status", "A draft has a draft, and nothing published.");
        }
        entry.finish();
        return level;
    }

    private Map<String, Map<String, Object>> readSettings(FieldReader fields) {
        Map<String, Map<String, Object>> documents = new LinkedHashMap<>();
        for (Setting<?> setting : settings.all()) {
            Map<String, Object> document = document(fields, setting.name());
            if (document != null) {
                fields.readNested(
                        setting.name(),
                        () -> Objects.requireNonNull(setting.reader().apply(document)));
                documents.put(setting.name(), document);
            }
        }
        fields.refuseUnknownKeys();
        return documents;
    }

    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    private static @Nullable Map<String, Object> document(FieldReader fields, String key) {
        fields.object(key);
        return fields.raw(key) instanceof Map<?, ?> document ? (Map<String, Object>) document : null;
    }
}
