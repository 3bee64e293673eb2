package dev.gemfall.server.game.store;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The secrets by which games are watched and joined. Writers hold the game's row. */
@Component
public class GameLinkStore {
    private static final int SECRET_BYTES = 16;

    private final SecureRandom random = new SecureRandom();
    private final JdbcClient sql;

    GameLinkStore(JdbcClient sql) {
        this.sql = sql;
    }

    /** An {@code invitation} lets its holder join; any link lets them watch. */
    public record Link(String secret, UUID gameId, boolean invitation) {}

    public static Problem noSuchLink() {
        return new Problem(ErrorCode.NO_SUCH_LINK, "No game is shared by this link.");
    }

    public Link find(String secret) {
        return sql.sql("SELECT * FROM link WHERE secret = ?")
                .param(secret)
                .query(Link.class)
                .optional()
                .orElseThrow(GameLinkStore::noSuchLink);
    }

    /** The room that an invitation is to. A link for watchers tells nothing of it. */
    public UUID invitedTo(String invitation) {
        Link link = find(invitation);
        if (!link.invitation()) {
            throw noSuchLink();
        }
        return link.gameId();
    }

    public List<Link> to(UUID game) {
        return sql.sql("SELECT * FROM link WHERE game_id = ?")
                .param(game)
                .query(Link.class)
                .list();
    }

    /** Gives the one that the game has, if it has one of this sort. */
    public String make(UUID game, boolean invitation) {
        byte[] secret = new byte[SECRET_BYTES];
        random.nextBytes(secret);
        return sql.sql("""
                INSERT INTO link VALUES (?, ?, ?)
                ON CONFLICT (game_id, invitation) DO UPDATE SET secret = link.secret RETURNING secret""")
                .params(HexFormat.of().formatHex(secret), game, invitation)
                .query(String.class)
                .single();
    }

    /** An invitation stays. */
    public void withdraw(UUID game) {
        sql.sql("DELETE FROM link WHERE game_id = ? AND NOT invitation")
                .param(game)
                .update();
    }
}
