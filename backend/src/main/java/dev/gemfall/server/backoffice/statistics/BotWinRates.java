package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.content.rating.LevelRater;
import dev.gemfall.server.content.rating.Rating;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Finds how often the greedy bot wins, from what the bots have played already. */
@Component
record BotWinRates(JdbcClient sql, JsonMapper json, LevelRater ratings) {
    /** By revision. The server finds the difficulty of each of the board's levels by itself, and any other needs a rating. */
    Map<Long, Double> of(List<Long> revisions) {
        Map<Long, Double> rates = new HashMap<>();
        List<Long> others = new ArrayList<>();
        List<Map<String, Object>> documents = new ArrayList<>();
        sql.sql("""
                SELECT id, win_rate, CASE WHEN win_rate IS NULL THEN document END AS document
                FROM level_revision LEFT JOIN level_difficulty ON revision_id = id WHERE id = ANY (?)""").param(revisions.toArray(Long[]::new)).query(row -> {
            String document = row.getString("document");
            if (document == null) {
                rates.put(row.getLong("id"), row.getDouble("win_rate"));
            } else {
                others.add(row.getLong("id"));
                documents.add(json.readerForMapOf(Object.class).readValue(document));
            }
        });
        List<@Nullable Rating> rated = ratings.latest(documents);
        for (int i = 0; i < others.size(); i++) {
            Rating rating = rated.get(i);
            if (rating != null) {
                rates.put(others.get(i), rating.winRate());
            }
        }
        return rates;
    }
}
