package dev.gemfall.server.liveops.quest;

import dev.gemfall.server.economy.inbox.Inbox;
import dev.gemfall.server.economy.inbox.Prize;
import dev.gemfall.server.economy.inbox.PrizeSource;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.liveops.event.EventScore;
import dev.gemfall.server.liveops.event.Quest;
import dev.gemfall.server.liveops.event.Round;
import dev.gemfall.server.liveops.event.Rounds;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Adds up each player's progress, and sends a milestone's prize in the transaction that marks it as paid. */
@Service
public class QuestProgress implements PrizeSource {
    private final JdbcClient sql;
    private final Rounds rounds;
    private final Inbox inbox;
    private final Wallet wallet;

    QuestProgress(JdbcClient sql, Rounds rounds, Inbox inbox, Wallet wallet) {
        this.sql = sql;
        this.rounds = rounds;
        this.inbox = inbox;
        this.wallet = wallet;
    }

    /** A milestone that a player has reached, and that has not been paid. */
    private record Due(Round round, int index) {}

    /** Adds a game's counts, by counter, to those of these quests that count them. The caller holds the player's lock. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void add(UUID player, UUID game, List<Round> quests, Map<String, Integer> counts) {
        ToIntFunction<Round> gain = round -> counts.getOrDefault(round.quest().counts(), 0);
        Map<Long, Round> advanced = new LinkedHashMap<>();
        quests.stream().filter(round -> gain.applyAsInt(round) > 0).forEach(round -> advanced.put(round.id(), round));
        if (advanced.isEmpty()) {
            return;
        }
        List<Due> due = new ArrayList<>();
        sql.sql("""
                INSERT INTO quest_progress AS known (player_id, round_id, progress, last_game, last_gain)
                SELECT ?, round_id, gain, ?, gain FROM unnest(?, ?) AS added (round_id, gain)
                ON CONFLICT (player_id, round_id) DO UPDATE
                SET progress = known.progress + excluded.progress, last_game = excluded.last_game,
                    last_gain = excluded.last_gain + CASE WHEN known.last_game = excluded.last_game THEN known.last_gain ELSE 0 END
                RETURNING round_id, progress, paid""")
                .params(player, game)
                .param(advanced.keySet().toArray(Long[]::new))
                .param(advanced.values().stream().mapToInt(gain).toArray())
                .query(row -> {
                    due.addAll(dueIn(Objects.requireNonNull(advanced.get(row.getLong("round_id"))), row));
                });
        pay(player, due);
    }

    /** By the round's id; none for a quest in which the player has done nothing. */
    public Map<Long, EventScore> of(UUID player, List<Round> quests) {
        Map<Long, EventScore> scores = new HashMap<>();
        sql.sql("SELECT * FROM quest_progress WHERE player_id = ? AND round_id = ANY (?)")
                .param(player)
                .param(quests.stream().map(Round::id).toArray(Long[]::new))
                .query(row -> {
                    scores.put(
                            row.getLong("round_id"),
                            new EventScore(
                                    row.getLong("progress"),
                                    row.getObject("last_game", UUID.class),
                                    row.getInt("last_gain")));
                });
        return scores;
    }

    /** A prize falls due without a game if an admin lowers its milestone, or adds one. */
    @Override
    @Transactional
    public void sendDue(UUID player) {
        if (!dueTo(player).isEmpty()) {
            wallet.lock(player);
            pay(player, dueTo(player));
        }
    }

    private List<Due> dueTo(UUID player) {
        List<Due> due = new ArrayList<>();
        sql.sql(
                        "SELECT * FROM quest_progress JOIN event_round ON id = round_id WHERE player_id = ? AND NOT paid @> milestone_keys ORDER BY id")
                .param(player)
                .query(row -> {
                    due.addAll(dueIn(rounds.read(row), row));
                });
        return due;
    }

    private static List<Due> dueIn(Round round, ResultSet row) throws SQLException {
        long progress = row.getLong("progress");
        List<Integer> paid = List.of((Integer[]) row.getArray("paid").getArray());
        List<Quest.Milestone> milestones = round.quest().milestones();
        return IntStream.range(0, milestones.size())
                .filter(index -> progress >= milestones.get(index).at()
                        && !paid.contains(round.milestoneKeys().get(index)))
                .mapToObj(index -> new Due(round, index))
                .toList();
    }

    private void pay(UUID player, List<Due> due) {
        if (due.isEmpty()) {
            return;
        }
        sql.sql("""
                UPDATE quest_progress SET paid = paid || keys
                FROM (SELECT round, array_agg(key) AS keys FROM unnest(?, ?) AS due (round, key) GROUP BY round) reached
                WHERE player_id = ? AND round_id = round""")
                .param(due.stream().map(one -> one.round().id()).toArray(Long[]::new))
                .param(due.stream()
                        .map(one -> one.round().milestoneKeys().get(one.index()))
                        .toArray(Integer[]::new))
                .param(player)
                .update();
        inbox.send(due.stream()
                .map(one -> {
                    Quest.Milestone milestone = one.round().quest().milestones().get(one.index());
                    return Prize.ofQuest(player, one.round().event().name(), milestone.at(), milestone.contents());
                })
                .toList());
    }
}
