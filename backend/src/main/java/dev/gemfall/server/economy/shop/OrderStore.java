package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.economy.wallet.Contents;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps a row for each transaction, whichever of its order and its refund comes first. */
@Component
public record OrderStore(JdbcClient sql, JsonMapper json, Clock clock) {
    private static final String UNSEEN = "NOT seen AND refunded_at IS NULL";

    /**
     * What a player's orders come to.
     *
     * @param changes how many deliveries and refunds there have been
     * @param paid whether any is not refunded
     * @param awaitedFor the seconds since their latest checkout whose order has yet to come
     */
    public record Summary(
            int unseen, int changes, boolean paid, @Nullable Long awaitedFor) {
        public boolean mayHavePaid() {
            return paid || awaitedFor != null;
        }
    }

    Optional<PaidOrder> find(String transaction) {
        return sql.sql("SELECT * FROM paid_order WHERE transaction = ?")
                .param(transaction)
                .query(this::read)
                .optional();
    }

    public List<PaidOrder> of(UUID player, boolean onlyUnseen, @Nullable Long after, int limit) {
        return list("player_id = ?" + (onlyUnseen ? " AND " + UNSEEN : ""), after, limit, player);
    }

    List<PaidOrder> all(boolean onlyOwed, @Nullable Long after, int limit) {
        return list(onlyOwed ? "failure IS NOT NULL AND refunded_at IS NULL" : "true", after, limit);
    }

    public Summary summaryOf(UUID player) {
        return sql.sql("""
                SELECT count(*) FILTER (WHERE %s) AS unseen,
                    count(*) FILTER (WHERE CAST(delivered AS text) <> '{}') + count(refunded_at) AS changes,
                    count(*) > count(refunded_at) AS paid,
                    (SELECT max(begun_at) FROM checkout WHERE player_id = :player) AS begun_at
                FROM paid_order WHERE player_id = :player""".formatted(UNSEEN))
                .param("player", player)
                .query((row, number) -> new Summary(
                        row.getInt("unseen"),
                        row.getInt("changes"),
                        row.getBoolean("paid"),
                        secondsSince(SqlTimes.readOrNull(row, "begun_at"))))
                .single();
    }

    /** Tells whether the player has such an order. */
    boolean noteSeen(UUID player, String transaction) {
        return sql.sql("UPDATE paid_order SET seen = true WHERE player_id = ? AND transaction = ?")
                        .params(player, transaction)
                        .update()
                > 0;
    }

    /** Takes the place of an earlier refusal, and keeps a refund that came first. */
    PaidOrder noteOrder(String transaction, @Nullable UUID player, String item, OrderedGoods.Outcome outcome) {
        return sql.sql("""
                INSERT INTO paid_order (transaction, player_id, item, ordered_at, delivered, failure, counted)
                VALUES (:transaction, :player, :item, :now, CAST(:delivered AS json), :failure, :sold AND NOT is_staff(:player))
                ON CONFLICT (transaction) DO UPDATE
                SET player_id = excluded.player_id, item = excluded.item, ordered_at = excluded.ordered_at,
                    delivered = excluded.delivered, failure = excluded.failure, counted = excluded.counted, seen = false
                RETURNING *""")
                .param("transaction", transaction)
                .param("player", player, Types.OTHER)
                .param("item", item)
                .param("now", OffsetDateTime.now(clock))
                .param("delivered", json.writeValueAsString(outcome.delivered()))
                .param("failure", outcome.failure(), Types.VARCHAR)
                .param("sold", !outcome.delivered().isEmpty())
                .query(this::read)
                .single();
    }

    PaidOrder noteRefund(String transaction, Contents shortfall) {
        return sql.sql("""
                INSERT INTO paid_order (transaction, refunded_at, shortfall) VALUES (?, ?, CAST(? AS json))
                ON CONFLICT (transaction) DO UPDATE SET refunded_at = excluded.refunded_at, shortfall = excluded.shortfall, counted = false
                RETURNING *""")
                .params(transaction, OffsetDateTime.now(clock), json.writeValueAsString(shortfall))
                .query(this::read)
                .single();
    }

    /** Newest first, from behind the order with the id {@code after}. */
    private List<PaidOrder> list(String condition, @Nullable Long after, int limit, Object... parameters) {
        return sql.sql("SELECT * FROM paid_order WHERE " + condition + " AND id < ? ORDER BY id DESC LIMIT ?")
                .params(parameters)
                .params(Objects.requireNonNullElse(after, Long.MAX_VALUE), limit)
                .query(this::read)
                .list();
    }

    private @Nullable Long secondsSince(@Nullable Instant moment) {
        return moment == null
                ? null
                : Math.max(0, Duration.between(moment, clock.instant()).toSeconds());
    }

    private PaidOrder read(ResultSet row, int number) throws SQLException {
        String failure = row.getString("failure");
        return new PaidOrder(
                row.getLong("id"),
                row.getString("transaction"),
                row.getObject("player_id", UUID.class),
                row.getString("item"),
                SqlTimes.readOrNull(row, "ordered_at"),
                SqlTimes.readOrNull(row, "refunded_at"),
                json.readValue(row.getString("delivered"), Contents.class),
                failure == null ? null : PaidOrder.Failure.valueOf(failure),
                json.readValue(row.getString("shortfall"), Contents.class));
    }
}
