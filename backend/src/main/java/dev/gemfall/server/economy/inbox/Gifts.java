package dev.gemfall.server.economy.inbox;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.shop.GivenSetsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Admins' messages to all players. A gift is one row however many they are, which each {@link Inbox} shows. */
@Service
public class Gifts {
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}&&[^\\r\\n]]");

    private final JdbcClient sql;
    private final JsonMapper json;
    private final GivenSetsCheck sets;
    private final AuditLog audit;
    private final Clock clock;

    Gifts(JdbcClient sql, JsonMapper json, GivenSetsCheck sets, AuditLog audit, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.sets = sets;
        this.audit = audit;
        this.clock = clock;
    }

    /** For everybody who is a player at {@code from}. Nobody can claim it after {@code until}. */
    public record Gift(
            @Schema(example = "7") long id,
            @Schema(example = "Sorry for the break!") String text,
            Contents contents,
            Instant from,
            @Nullable Instant until) {}

    /** Throws {@link BadDocument} with every fault that the document has. */
    @Transactional
    Gift send(Map<String, Object> document) {
        Instant now = clock.instant();
        FieldReader fields = FieldReader.of(document, "A gift");
        String text = fields.text("text", "").strip();
        if (fields.isSound("text")
                && (text.isEmpty() || CONTROL_CHARACTER.matcher(text).find())) {
            fields.fault("text", "Must say something, with no control characters but line breaks.");
        }
        Contents contents = Contents.readAny(fields.object("contents"));
        sets.faultsOf(contents).forEach(fault -> fields.fault(fault.path(), fault.message()));
        TimeSpan span = TimeSpan.read(fields);
        if (fields.isSound("until") && !span.until().isAfter(now)) {
            fields.fault("until", "Has passed, so nobody could claim the gift.");
        }
        fields.finish();
        Gift gift = sql.sql(
                        "INSERT INTO message (kind, text, contents, sent_at, until) VALUES ('gift', ?, CAST(? AS json), ?, ?) RETURNING *")
                .params(text, json.writeValueAsString(contents))
                .param(SqlTimes.of(span.from().isAfter(now) ? span.from() : now))
                .param(SqlTimes.of(span.end()))
                .query(this::read)
                .single();
        audit.record("gift.send", gift.id(), document);
        return gift;
    }

    /** Those who have claimed it keep what it held. One that has yet to be sent is deleted. */
    @Transactional
    void withdraw(long id) {
        OffsetDateTime now = OffsetDateTime.now(clock);
        int changed = sql.sql("""
                DELETE FROM message WHERE id = ? AND player_id IS NULL AND sent_at > ?
                    AND NOT EXISTS (SELECT FROM message_claim WHERE message_id = id)""").params(id, now).update()
                + sql.sql("UPDATE message SET until = least(until, ?) WHERE id = ? AND player_id IS NULL")
                        .params(now, id)
                        .update();
        if (changed == 0) {
            throw new Problem(ErrorCode.NO_SUCH_MESSAGE, "There is no gift " + id + ".");
        }
        audit.record("gift.withdraw", id, Map.of());
    }

    /** Newest first. */
    List<Gift> before(long id, int limit) {
        return sql.sql("SELECT * FROM message WHERE player_id IS NULL AND id < ? ORDER BY id DESC LIMIT ?")
                .params(id, limit)
                .query(this::read)
                .list();
    }

    /** Those that are sent in a range, or that end and can be claimed in it. */
    public List<Gift> in(TimeSpan range) {
        return sql.sql(
                        "SELECT * FROM message WHERE player_id IS NULL AND sent_at < :until AND (sent_at >= :from OR until > :from) ORDER BY id")
                .param("from", SqlTimes.of(range.from()))
                .param("until", SqlTimes.of(range.until()))
                .query(this::read)
                .list();
    }

    private Gift read(ResultSet row, int number) throws SQLException {
        return new Gift(
                row.getLong("id"),
                row.getString("text"),
                json.readValue(row.getString("contents"), Contents.class),
                SqlTimes.read(row, "sent_at"),
                SqlTimes.readOrNull(row, "until"));
    }
}
