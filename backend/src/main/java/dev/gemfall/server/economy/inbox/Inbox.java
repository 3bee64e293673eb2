package dev.gemfall.server.economy.inbox;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.Wallet;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Keeps each player's messages. A prize waits until it is claimed, however long that takes. */
@Service
public class Inbox implements CleanUpTask {
    private static final Duration SHOWN_AFTER_CLAIM = Duration.ofDays(30);

    /** A player's messages. */
    private static final String MESSAGES = """
            SELECT message.*, claimed_at IS NOT NULL AS claimed FROM message
            LEFT JOIN message_claim claim ON claim.player_id = :player AND message_id = message.id
            WHERE (message.player_id = :player OR message.player_id IS NULL
                    AND sent_at BETWEEN (SELECT created_at FROM player_summary WHERE id = :player) AND :now)
                AND coalesce(claimed_at > :shownSince, until > :now, true)
            """;

    private final JdbcClient sql;
    private final JsonMapper json;
    private final Wallet wallet;
    private final ContentsDelivery delivery;
    private final Clock clock;

    Inbox(JdbcClient sql, JsonMapper json, Wallet wallet, ContentsDelivery delivery, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.wallet = wallet;
        this.delivery = delivery;
        this.clock = clock;
    }

    /** The caller's transaction must record that these are sent. A player who is being deleted gets none. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void send(List<Prize> prizes) {
        if (prizes.isEmpty()) {
            return;
        }
        sql.sql("""
                INSERT INTO message (player_id, kind, text, event, event_names, milestone, place, contents, sent_at)
                SELECT prize.*, ? FROM unnest(?, ?, ?, ?, CAST(? AS json[]), ?, ?, CAST(? AS json[])) AS prize (player_id)
                JOIN player_summary player ON player.id = player_id FOR KEY SHARE OF player""")
                .param(OffsetDateTime.now(clock))
                .param(prizes.stream().map(Prize::player).toArray(UUID[]::new))
                .param(prizes.stream().map(prize -> prize.kind().word()).toArray(String[]::new))
                .param(prizes.stream().map(Prize::text).toArray(String[]::new))
                .param(prizes.stream().map(prize -> prize.event().written()).toArray(String[]::new))
                .param(prizes.stream()
                        .map(prize -> json.writeValueAsString(prize.event().translations()))
                        .toArray(String[]::new))
                .param(prizes.stream().map(Prize::milestone).toArray(Integer[]::new))
                .param(prizes.stream().map(Prize::place).toArray(Integer[]::new))
                .param(prizes.stream()
                        .map(prize -> json.writeValueAsString(prize.contents()))
                        .toArray(String[]::new))
                .update();
    }

    /** Tells a player that the staff has renamed them. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void sendNewName(UUID player, String name) {
        String text = "Our team has changed your name to " + name + ". You can choose another in your account."
                + " Until you do, your old name still signs you in.";
        sql.sql("""
                INSERT INTO message (player_id, kind, text, new_name, contents, sent_at)
                VALUES (?, 'renamed', ?, ?, '{}', ?)""").params(player, text, name, OffsetDateTime.now(clock)).update();
    }

    /** Newest first, from behind the message with the id {@code after}. */
    List<InboxMessage> list(UUID player, boolean onlyWaiting, @Nullable Long after, int limit) {
        return messagesOf(player, """
                AND NOT (:onlyWaiting AND claimed_at IS NOT NULL)
                AND (CAST(:after AS bigint) IS NULL OR (sent_at, message.id) < (SELECT sent_at, id FROM message WHERE id = :after))
                ORDER BY sent_at DESC, message.id DESC LIMIT :limit""")
                .param("onlyWaiting", onlyWaiting)
                .param("after", after)
                .param("limit", limit)
                .query(this::read)
                .list();
    }

    /** Claiming again changes nothing. */
    @Transactional
    InboxMessage claim(UUID player, long id) {
        wallet.lock(player);
        InboxMessage message = find(player, id);
        if (message.claimed()) {
            return message;
        }
        sql.sql("INSERT INTO message_claim VALUES (?, ?, ?)")
                .params(player, id, OffsetDateTime.now(clock))
                .update();
        delivery.give(player, message.contents(), message.kind().word(), id);
        return find(player, id);
    }

    @Override
    public String subject() {
        return "claimed prizes";
    }

    /** A gift's claims stay, since the gift does. */
    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM message WHERE id IN (
                    SELECT id FROM message JOIN message_claim ON message_id = id
                    WHERE message.player_id IS NOT NULL AND claimed_at < ? LIMIT ? FOR UPDATE OF message SKIP LOCKED)""")
                .params(OffsetDateTime.now(clock).minus(SHOWN_AFTER_CLAIM), most)
                .update();
    }

    private InboxMessage find(UUID player, long id) {
        return messagesOf(player, "AND message.id = :id")
                .param("id", id)
                .query(this::read)
                .optional()
                .orElseThrow(() ->
                        new Problem(ErrorCode.NO_SUCH_MESSAGE, "You have no message " + id + ", or its time is over."));
    }

    private JdbcClient.StatementSpec messagesOf(UUID player, String narrowing) {
        OffsetDateTime now = OffsetDateTime.now(clock);
        return sql.sql(MESSAGES + narrowing)
                .param("player", player)
                .param("now", now)
                .param("shownSince", now.minus(SHOWN_AFTER_CLAIM));
    }

    private @Nullable ContentName eventOf(ResultSet row) throws SQLException {
        String event = row.getString("event");
        return event == null ? null : ContentName.of(event, json.readValue(row.getString("event_names"), Object.class));
    }

    private InboxMessage read(ResultSet row, int number) throws SQLException {
        return new InboxMessage(
                row.getLong("id"),
                InboxMessage.Kind.valueOf(row.getString("kind").toUpperCase(Locale.ROOT)),
                row.getString("text"),
                eventOf(row),
                row.getObject("milestone", Integer.class),
                row.getObject("place", Integer.class),
                row.getString("new_name"),
                json.readValue(row.getString("contents"), Contents.class),
                row.getBoolean("claimed"),
                SqlTimes.read(row, "sent_at"),
                SqlTimes.readOrNull(row, "until"));
    }
}
