package dev.gemfall.server.player.account;

import org.springframework.jdbc.core.simple.JdbcClient;
import dev.gemfall.server.core.database.PlayerLocks;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.annotation.Propagation;
import java.util.UUID;

@Component
@Transactional(propagation = Propagation.MANDATORY)
class PlayerRowLocks implements PlayerLocks {
private final JdbcClient sql;

PlayerRowLocks(JdbcClient sql) {
this.sql = sql;
}

@Override
public boolean hold(UUID player) {
return sql.sql("SELECT id FROM player WHERE id = ? FOR NO KEY UPDATE").param(player).query(UUID.class).optional().isPresent();
}
}
