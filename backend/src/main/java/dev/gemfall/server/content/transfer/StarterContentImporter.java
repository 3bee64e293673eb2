package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.content.fileformat.FileContent;
import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.Problem;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/**
 * Imports the files under {@code db/content} once for each release that changes them, before anything needs a setting.
 * Only what the server lacks is added, so no edit of an admin's is overwritten, and nothing retired comes back.
 */
@Component
class StarterContentImporter implements InitializingBean {
    private static final Logger LOG = LoggerFactory.getLogger(StarterContentImporter.class);
    private static final String FOLDER = "db/content/";

    private final List<Resource> files;
    private final ContentWriter importer;
    private final AdminLevelFinder levels;
    private final Settings settings;
    private final DatabaseLocks locks;
    private final JdbcClient sql;
    private final JsonMapper json;
    private final TransactionTemplate transactions;

    StarterContentImporter(
            @Value("classpath*:" + FOLDER + "levels/*.json") Resource[] boards,
            @Value("classpath*:" + FOLDER + "pool/*.json") Resource[] pool,
            ContentWriter importer,
            AdminLevelFinder levels,
            Settings settings,
            DatabaseLocks locks,
            JdbcClient sql,
            JsonMapper json,
            TransactionTemplate transactions) {
        // The number that begins a board's file orders it.
        files = Stream.of(boards, pool)
                .flatMap(group ->
                        Stream.of(group).sorted(Comparator.comparing(file -> String.valueOf(file.getFilename()))))
                .toList();
        this.importer = importer;
        this.levels = levels;
        this.settings = settings;
        this.locks = locks;
        this.sql = sql;
        this.json = json;
        this.transactions = transactions;
    }

    @Override
    public void afterPropertiesSet() {
        try {
            transactions.executeWithoutResult(transaction -> loadOnce());
        } catch (BadDocument | Problem refused) {
            if (sql.sql("SELECT FROM starter_content").query().listOfRows().isEmpty()) {
                throw new StartupFailure(
                        "The starter content is not valid. " + refused.getMessage(), "Correct its file.", refused);
            }
            LOG.warn(
                    "This release's new content does not fit your settings, and waits for the next start. {}",
                    refused.getMessage());
        }
    }

    private void loadOnce() {
        locks.holdContent();
        String hash = Secrets.sha256(
                Stream.concat(files.stream(), settings.all().stream().map(StarterContentImporter::fileOf))
                        .map(file -> Uncheck.get(() -> file.getContentAsString(StandardCharsets.UTF_8)))
                        .collect(Collectors.joining()));
        int inserted = sql.sql("INSERT INTO starter_content VALUES (?) ON CONFLICT DO NOTHING")
                .param(hash)
                .update();
        if (inserted == 1) {
            List<FileContent> decoded =
                    files.stream().map(StarterContentImporter::decode).toList();
            ImportedContent lacking =
                    new ImportedContent(lackingLevels(decoded), lackingSets(decoded), lackingSettings(), null, false);
            LOG.info(
                    "Added {} starter levels, sets and settings",
                    importer.store(lacking).changes().size());
        }
    }

    private List<ExportedLevel> lackingLevels(List<FileContent> decoded) {
        Set<String> present = levels.all().stream().map(ExportedLevel::id).collect(Collectors.toSet());
        return ImportedContent.identify(
                        decoded.stream().flatMap(file -> file.levels().stream()).toList(), true, List.of())
                .stream()
                .filter(level -> !present.contains(level.id()))
                .toList();
    }

    private List<Map<String, Object>> lackingSets(List<FileContent> decoded) {
        Map<String, Object> present =
                settings.document(ListSetting.SETS.setting()).orElse(Map.of());
        return decoded.stream()
                .flatMap(file -> file.objectSets().stream())
                .filter(set -> ListSetting.SETS
                        .find(present, ListSetting.SETS.idOf(set))
                        .isEmpty())
                .toList();
    }

    private Map<String, Map<String, Object>> lackingSettings() {
        Map<String, Map<String, Object>> documents = new LinkedHashMap<>();
        for (Setting<?> setting : settings.all()) {
            if (!setting.name().equals(ListSetting.SETS.setting())
                    && settings.document(setting.name()).isEmpty()) {
                documents.put(
                        setting.name(),
                        json.readerForMapOf(Object.class)
                                .readValue(Uncheck.get(fileOf(setting)::getContentAsByteArray)));
            }
        }
        return documents;
    }

    private static Resource fileOf(Setting<?> setting) {
        return new ClassPathResource(FOLDER + setting.starter());
    }

    private static FileContent decode(Resource file) {
        try {
            return FileFormats.read(Uncheck.get(file::getContentAsByteArray));
        } catch (Problem bad) {
            throw new StartupFailure(
                    "The starter file " + file.getFilename() + " is not valid. "
                            + bad.getBody().getDetail(),
                    "Correct it.",
                    bad);
        }
    }
}
