package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.PlayerLocks;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

@Component
@Transactional(propagation = Propagation.MANDATORY)
class PlayerRowLocks implements PlayerLocks {
    private final JdbcClient sql;

    PlayerRowLocks(JdbcClient sql) {
        this.sql = sql;
    }

    @Override
    public boolean hold(UUID player) {
        return sql.sql("SELECT id FROM player WHERE id = ? FOR NO KEY UPDATE")
                .param(player)
                .query(UUID.class)
                .optional()
                .isPresent();
    }
}
