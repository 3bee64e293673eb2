package dev.gemfall.server.game.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Puts the spec of a stored game together. Games with the same kit share a row for it, which its hash names. */
@Component
public class GameSpecStore {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final LevelCatalogue levels;
    private final Cache<String, Kit> kits =
            Caffeine.newBuilder().maximumSize(1000).build();

    GameSpecStore(JdbcClient sql, JsonMapper json, LevelCatalogue levels) {
        this.sql = sql;
        this.json = json;
        this.levels = levels;
    }

    public GameSpec of(StoredGame game) {
        if (game.rulesVersion() > Levels.RULES_VERSION) {
            throw new Problem(
                    ErrorCode.OTHER_RULES_VERSION, "This server lacks the rules that the game was started under.");
        }
        Kit kit = game.kit() == null ? null : kits.get(game.kit(), this::readKit);
        return new GameSpec(
                game.rulesVersion(), levels.revision(game.revisionId()).level(), kit, game.seed());
    }

    /** Stores the kit, if there is one, and gives its hash. */
    public @Nullable String saveKit(GameSpec spec) {
        if (spec.kit() == null) {
            return null;
        }
        String document = json.writeValueAsString(spec.kit());
        String hash = Secrets.sha256(document);
        sql.sql("INSERT INTO kit (hash, document) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(hash, document)
                .update();
        return hash;
    }

    private Kit readKit(String hash) {
        return json.readValue(
                sql.sql("SELECT document FROM kit WHERE hash = ?")
                        .param(hash)
                        .query(String.class)
                        .single(),
                Kit.class);
    }
}
