package dev.gemfall.server.liveops.cup;

import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.economy.inbox.Inbox;
import dev.gemfall.server.economy.inbox.Prize;
import dev.gemfall.server.economy.inbox.PrizeSource;
import dev.gemfall.server.liveops.event.Round;
import dev.gemfall.server.liveops.event.Rounds;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Sends the prizes of cups that are over, a group in a transaction. A group is settled when the first of its players
 * looks into their inbox, or else by the next clean-up.
 */
@Service
public class CupSettlement implements PrizeSource, CleanUpTask {
    private static final String UNSETTLED = """
            SELECT cup_group.id AS group_id, event_round.* FROM cup_group JOIN event_round ON event_round.id = round_id
            WHERE NOT settled AND ends_at <= ?
            """;

    private final JdbcClient sql;
    private final Rounds rounds;
    private final CupStandings standings;
    private final Inbox inbox;
    private final TransactionTemplate transactions;
    private final Clock clock;

    CupSettlement(
            JdbcClient sql,
            Rounds rounds,
            CupStandings standings,
            Inbox inbox,
            TransactionTemplate transactions,
            Clock clock) {
        this.sql = sql;
        this.rounds = rounds;
        this.standings = standings;
        this.inbox = inbox;
        this.transactions = transactions;
        this.clock = clock;
    }

    private record Group(long id, Round round) {}

    @Override
    public void sendDue(UUID player) {
        settleAll("AND cup_group.id IN (SELECT group_id FROM cup_entry WHERE player_id = ?) ORDER BY ends_at", player);
    }

    @Override
    public String subject() {
        return "cup groups that were not settled";
    }

    @Override
    public int doSome(int most) {
        return settleAll("LIMIT ?", most);
    }

    private int settleAll(String narrowing, Object parameter) {
        List<Group> groups = sql.sql(UNSETTLED + narrowing)
                .params(OffsetDateTime.now(clock), parameter)
                .query((row, number) -> new Group(row.getLong("group_id"), rounds.read(row)))
                .list();
        groups.forEach(group -> transactions.executeWithoutResult(transaction -> settle(group)));
        return groups.size();
    }

    private void settle(Group group) {
        // FOR UPDATE also waits for the wins that came in time and are yet to commit, which a plain update would not.
        int marked = sql.sql(
                        "UPDATE cup_group SET settled = true WHERE id = (SELECT id FROM cup_group WHERE id = ? AND NOT settled FOR UPDATE)")
                .param(group.id())
                .update();
        if (marked == 1) {
            Round round = group.round();
            inbox.send(standings.in(group.id()).stream()
                    .flatMap(entrant -> round.cup().prizeFor(entrant.place(), entrant.points()).stream()
                            .map(contents ->
                                    Prize.ofCup(entrant.player(), round.event().name(), entrant.place(), contents)))
                    .toList());
        }
    }
}
