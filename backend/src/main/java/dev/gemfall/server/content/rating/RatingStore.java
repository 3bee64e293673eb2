package dev.gemfall.server.content.rating;

import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.language.NameField;
import dev.gemfall.server.economy.shop.ShopObjectSet;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Keeps ratings by what was rated, so that a draft's rating is also that of the revision which it becomes. */
@Component
record RatingStore(JdbcClient sql, JsonMapper json, Clock clock) {
    /** Beyond one for each level that there is. */
    private static final int MOST_KEPT = 5000;

    /** Part of every stored hash. A new version of the rules rates no level differently, so it does not change this. */
    private static final int HASH_FORMAT = 1;

    /** Of all that decides a rating, which the level's names and the order of its keys do not. */
    String hash(Map<?, ?> document, @Nullable Kit kit) {
        Map<String, Object> unnamed = NameField.withoutTranslations(document);
        unnamed.remove("name");
        Kit untranslated = kit == null
                ? null
                : new Kit(
                        kit.config(),
                        kit.sets().stream()
                                .map(ShopObjectSet::withoutTranslations)
                                .toList());
        return Secrets.sha256(json.writer()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(Arrays.asList(HASH_FORMAT, DifficultyRater.VERSION, unnamed, untranslated)));
    }

    /** A rating of fewer games does not replace one of more. */
    void save(String hash, Rating rating) {
        String document = json.writeValueAsString(rating);
        sql.sql("""
                INSERT INTO rating AS stored (level_hash, bot, games, won, document, created_at)
                VALUES (?, ?, ?, ?, ?, ?)
                ON CONFLICT (level_hash, bot) DO UPDATE SET
                    document = CASE WHEN excluded.games < stored.games THEN stored.document ELSE excluded.document END,
                    games = greatest(stored.games, excluded.games),
                    won = stored.won OR excluded.won,
                    created_at = excluded.created_at""")
                .params(
                        hash,
                        rating.bot(),
                        rating.games(),
                        rating.replay() != null,
                        document,
                        OffsetDateTime.now(clock))
                .update();
        sql.sql("""
                DELETE FROM rating
                WHERE created_at < (
                    SELECT created_at FROM rating ORDER BY created_at DESC OFFSET ? + (SELECT count(*) FROM level) LIMIT 1)""").param(MOST_KEPT - 1).update();
    }

    /** By hash, those that there are. */
    Map<String, Rating> find(List<String> hashes, BotStrength bot) {
        return sql
                .sql("SELECT level_hash, document FROM rating WHERE level_hash = ANY (?) AND bot = ?")
                .params(hashes.toArray(String[]::new), bot.word())
                .query((row, number) -> Map.entry(row.getString(1), json.readValue(row.getString(2), Rating.class)))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** Tells which of these have a rating, and makes those the newest, so that rating the others does not push them out. */
    Set<String> renew(List<String> hashes, BotStrength bot) {
        return Set.copyOf(sql.sql("""
                UPDATE rating SET created_at = ? WHERE bot = ? AND level_hash IN (
                    SELECT level_hash FROM rating WHERE level_hash = ANY (?) AND bot = ? ORDER BY level_hash FOR UPDATE)
                RETURNING level_hash""")
                .params(OffsetDateTime.now(clock), bot.word(), hashes.toArray(String[]::new), bot.word())
                .query((row, number) -> row.getString(1))
                .list());
    }

    boolean hasWin(String hash) {
        return sql.sql("SELECT EXISTS (SELECT FROM rating WHERE level_hash = ? AND won)")
                .param(hash)
                .query(Boolean.class)
                .single();
    }
}
