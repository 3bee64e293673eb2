package dev.gemfall.server.content.level;

import dev.gemfall.server.core.language.ContentName;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Finds one page of a game's levels by its place in the list, and reads no other page's documents to show it. */
@Service
class LevelSearch {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final LevelCatalogue catalogue;
    private final AdminLevelFinder levels;

    LevelSearch(JdbcClient sql, JsonMapper json, LevelCatalogue catalogue, AdminLevelFinder levels) {
        this.sql = sql;
        this.json = json;
        this.catalogue = catalogue;
        this.levels = levels;
    }

    record LevelListing(
            List<AdminLevel> items,

            @Schema(description = "The place of the first item among all that match, from 1", example = "51")
            int first,

            @Schema(description = "How many match", example = "5000")
            int total,

            LevelCounts counts,

            @Schema(description = "The ETag of the game's order, without its quotes", example = "9f2c41d7")
            String orderVersion) {}

    /** Of all the game's levels. */
    record LevelCounts(
            @Schema(example = "5000") int published,
            @Schema(example = "3") int drafts,
            @Schema(example = "1") int retired) {}

    /**
     * @param status any if null
     * @param words part of a name or an id; empty for all levels
     * @param place the page is the one with this place, or else the last
     */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    LevelListing page(String mode, @Nullable LevelStatus status, String words, int place, int size) {
        LevelList list = catalogue.list();
        List<String> published = list.ofMode(mode).stream().map(ListedLevel::id).toList();
        List<String> found =
                status == LevelStatus.PUBLISHED && words.isEmpty() ? published : search(list, mode, status, words);
        int skipped = Math.max(0, Math.min(place, found.size()) - 1) / size * size;
        return new LevelListing(
                levels.findAll(found.subList(skipped, Math.min(found.size(), skipped + size))),
                skipped + 1,
                found.size(),
                count(mode),
                new LevelOrder.PlayOrder(published).version());
    }

    /** The list has the names of published levels, so only the documents of drafts and retired levels are read. */
    private List<String> search(LevelList list, String mode, @Nullable LevelStatus status, String words) {
        String wanted = words.toLowerCase(Locale.ROOT);
        List<String> found = new ArrayList<>();
        sql.sql("""
                SELECT id, CASE WHEN NOT :named THEN NULL WHEN draft IS NOT NULL THEN draft
                    WHEN status = 'RETIRED' THEN (SELECT document FROM level_revision WHERE level_revision.id = revision_id) END
                FROM level WHERE mode = :mode AND status = coalesce(CAST(:status AS text), status) ORDER BY position""")
                .param("named", !wanted.isEmpty())
                .param("mode", mode)
                .param("status", status == null ? null : status.name())
                .query(row -> {
                    String id = row.getString(1);
                    if (id.contains(wanted)
                            || nameOf(list, id, row.getString(2))
                                    .toLowerCase(Locale.ROOT)
                                    .contains(wanted)) {
                        found.add(id);
                    }
                });
        return found;
    }

    private String nameOf(LevelList list, String id, @Nullable String document) {
        return document == null
                ? list.lookFor(id)
                        .map(level -> level.outline().name())
                        .map(ContentName::written)
                        .orElse("")
                : json.readTree(document).path("name").stringValue("");
    }

    private LevelCounts count(String mode) {
        return sql.sql("""
                SELECT count(*) FILTER (WHERE status = 'PUBLISHED') AS published, count(*) FILTER (WHERE status = 'DRAFT') AS drafts,
                    count(*) FILTER (WHERE status = 'RETIRED') AS retired
                FROM level WHERE mode = ?""").param(mode).query(LevelCounts.class).single();
    }
}
