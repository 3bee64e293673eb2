package dev.gemfall.server.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.core.database.Secrets;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the config and sets that pool games have pinned. Games with the same ones share a row, named by its hash. */
@Component
public class KitStore {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final Cache<String, Kit> known =
            Caffeine.newBuilder().maximumSize(1000).build();

    KitStore(JdbcClient sql, JsonMapper json) {
        this.sql = sql;
        this.json = json;
    }

    public String pin(Kit kit) {
        String document = json.writeValueAsString(kit);
        String hash = Secrets.sha256(document);
        sql.sql("INSERT INTO kit (hash, document) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(hash, document)
                .update();
        return hash;
    }

    /** Null for a game that has none. */
    public @Nullable
    Kit of(StoredGame game) {
        return game.kit() == null ? null : known.get(game.kit(), this::read);
    }

    private Kit read(String hash) {
        return json.readValue(
                sql.sql("SELECT document FROM kit WHERE hash = ?")
                        .param(hash)
                        .query(String.class)
                        .single(),
                Kit.class);
    }
}
