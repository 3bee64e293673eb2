package dev.gemfall.server.game.room;

import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.view.GameView;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Keeps a room's players together for another game, without a new link going round. */
@Service
class FollowUpRooms {
    private final JdbcClient sql;
    private final GameStore store;
    private final Rooms rooms;
    private final Wallet wallet;
    private final DatabaseLocks locks;

    FollowUpRooms(JdbcClient sql, GameStore store, Rooms rooms, Wallet wallet, DatabaseLocks locks) {
        this.sql = sql;
        this.store = store;
        this.rooms = rooms;
        this.wallet = wallet;
        this.locks = locks;
    }

    /** The first player of a game to ask for a level opens a room, and the others who do join it. */
    @Transactional
    GameView enter(Caller caller, UUID after, String level) {
        UUID player = caller.id();
        wallet.lock(player);
        store.find(after, player);
        locks.hold("sequel of " + after);
        Optional<String> invitation =
                sql.sql("""
                SELECT secret FROM game JOIN link ON game_id = game.id JOIN level_revision ON level_revision.id = revision_id
                WHERE follows = ? AND level_id = ? AND open AND status = 'playing' AND invitation
                ORDER BY started_at LIMIT 1""").params(after, level).query(String.class).optional();
        if (invitation.isPresent()) {
            return rooms.join(player, invitation.get());
        }
        GameView opened = rooms.open(caller, level);
        // The earlier game is gone if it had no move, and this one has replaced it.
        sql.sql("UPDATE game SET follows = (SELECT id FROM game WHERE id = ?) WHERE id = ?")
                .params(after, opened.id())
                .update();
        return opened;
    }
}
