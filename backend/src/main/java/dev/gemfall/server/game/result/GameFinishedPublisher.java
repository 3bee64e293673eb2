package dev.gemfall.server.game.result;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.game.store.SeatStore;
import dev.gemfall.server.game.store.StoredGame;
import java.util.Map;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Publishes {@link GameFinished}, and remembers a loss for the case that the game goes on. */
@Component
public class GameFinishedPublisher {
    private final JdbcClient sql;
    private final JsonMapper json;
    private final LevelCatalogue levels;
    private final SeatStore seats;
    private final ApplicationEventPublisher listeners;

    GameFinishedPublisher(
            JdbcClient sql,
            JsonMapper json,
            LevelCatalogue levels,
            SeatStore seats,
            ApplicationEventPublisher listeners) {
        this.sql = sql;
        this.json = json;
        this.levels = levels;
        this.seats = seats;
        this.listeners = listeners;
    }

    /** Does nothing for a game that is being played. The caller's transaction holds the wallets of its players. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void publishIfOver(StoredGame stored, Game game, boolean ranked) {
        if (game.status() == Status.PLAYING) {
            return;
        }
        GameResult result = game.result();
        Map<String, Integer> clearedAtLoss = sql.sql(
                        "SELECT cleared_at_loss FROM game WHERE id = ? AND cleared_at_loss IS NOT NULL")
                .param(stored.id())
                .query(String.class)
                .optional()
                .map(loss -> json.readerForMapOf(Integer.class).<Map<String, Integer>>readValue(loss))
                .orElse(null);
        if (result.status() == Status.LOST) {
            sql.sql("UPDATE game SET cleared_at_loss = CAST(? AS json) WHERE id = ?")
                    .params(json.writeValueAsString(result.cleared()), stored.id())
                    .update();
        }
        listeners.publishEvent(new GameFinished(
                stored, levels.revision(stored.revisionId()), seats.in(stored.id()), result, ranked, clearedAtLoss));
    }
}
