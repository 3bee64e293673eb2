package dev.gemfall.server.content.level;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Looks through the documents of all published levels in one query, without parsing them as levels. */
@Component
record PublishedDocuments(JdbcClient sql, JsonMapper json) {
    /** What players play, by id, in the order of play. */
    Map<String, Map<String, Object>> of(List<String> ids) {
        Map<String, Map<String, Object>> found = new LinkedHashMap<>();
        sql.sql("""
                SELECT level.id, document FROM level JOIN level_revision revision ON revision.id = revision_id
                WHERE level.id = ANY (?) AND status = 'PUBLISHED' ORDER BY position""").param(ids.toArray(String[]::new)).query(row -> {
            found.put(row.getString(1), json.readerForMapOf(Object.class).readValue(row.getString(2)));
        });
        return found;
    }

    /** For each of these documents that a published level has, or has had, that level's id. */
    Map<Map<String, Object>, String> idsOf(List<Map<String, Object>> documents) {
        Map<Map<String, Object>, String> found = new HashMap<>();
        sql.sql("""
                SELECT level.id, number FROM unnest(CAST(? AS text[])) WITH ORDINALITY AS asked (document, number)
                    JOIN level_revision USING (document) JOIN level ON level.id = level_id
                WHERE status = 'PUBLISHED' ORDER BY position""")
                .param(documents.stream().map(json::writeValueAsString).toArray(String[]::new))
                .query(row -> {
                    found.putIfAbsent(documents.get(row.getInt(2) - 1), row.getString(1));
                });
        return found;
    }
}
