package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.inbox.Inbox;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Replaces a player's name for the staff, and tells the player. */
@Service
class StaffRenames {
    private final PlayerRepository players;
    private final PlayerNames names;
    private final NameReports reports;
    private final Inbox inbox;
    private final AuditLog audit;

    StaffRenames(PlayerRepository players, PlayerNames names, NameReports reports, Inbox inbox, AuditLog audit) {
        this.players = players;
        this.names = names;
        this.reports = reports;
        this.inbox = inbox;
        this.audit = audit;
    }

    /** Without a name, the player gets a neutral one. Giving them the name that they have changes nothing. */
    @Transactional
    Account rename(UUID id, @Nullable PlayerName given) {
        Player player = players.lock(id);
        player.refuseIfBuiltIn();
        if (player.account().guest()) {
            throw new Problem(ErrorCode.NOT_REGISTERED, "A guest's name is the game's own, and cannot be changed.");
        }
        PlayerName former = PlayerName.of(player.account().name());
        PlayerName name = given == null ? names.neutral(id) : given;
        if (!name.equals(former)) {
            if (given != null) {
                names.refuseByRules(given, id);
            }
            names.assign(name, id, former);
            player.rename(name);
            inbox.sendNewName(id, name.shown());
            audit.record("player.rename", id, Map.of("neutral", given == null, "reports", reports.close(id, former)));
        }
        return player.account();
    }
}
