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
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps a row for each transaction, whichever of its order and its refund comes first. */
@Component
public record OrderStore(JdbcClient sql, JsonMapper json, Clock clock) {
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
        return page(sql.sql("""
                SELECT * FROM paid_order WHERE player_id = :player AND NOT (seen AND :onlyUnseen)
                    AND id < :after ORDER BY id DESC LIMIT :limit""").param("player", player).param("onlyUnseen", onlyUnseen), after, limit);
    }

    List<PaidOrder> all(boolean onlyOwed, @Nullable Long after, int limit) {
        return page(sql.sql("""
                SELECT * FROM paid_order WHERE (NOT :onlyOwed OR (failure IS NOT NULL AND refunded_at IS NULL))
                    AND id < :after ORDER BY id DESC LIMIT :limit""").param("onlyOwed", onlyOwed), after, limit);
    }

    /** Those that were delivered to no use and are not refunded, oldest first. */
    List<PaidOrder> ofNoUseTo(UUID player) {
        return sql.sql(
                        "SELECT * FROM paid_order WHERE player_id = ? AND failure = 'OF_NO_USE' AND refunded_at IS NULL ORDER BY id")
                .param(player)
                .query(this::read)
                .list();
    }

    /** Whether the stored order named this player, even if they have been deleted since. */
    boolean wasFor(String transaction, UUID player) {
        return sql.sql("SELECT EXISTS (SELECT FROM paid_order WHERE transaction = ? AND player_hash = ?)")
                .params(transaction, hash(transaction, player))
                .query(Boolean.class)
                .single();
    }

    public Summary summaryOf(UUID player) {
        return sql.sql("""
                SELECT count(*) FILTER (WHERE NOT seen) AS unseen,
                    count(*) FILTER (WHERE status = 'DELIVERED') + count(refunded_at) AS changes,
                    count(*) > count(refunded_at) AS paid,
                    (SELECT max(begun_at) FROM checkout WHERE player_id = :player AND awaited) AS begun_at
                FROM paid_order WHERE player_id = :player""")
                .param("player", player)
                .query((row, number) -> new Summary(
                        row.getInt("unseen"),
                        row.getInt("changes"),
                        row.getBoolean("paid"),
                        secondsSince(SqlTimes.readOrNull(row, "begun_at"))))
                .single();
    }

    /** Marks an order as seen, unless it has changed since the player saw it. Tells whether they have such an order. */
    boolean noteSeen(UUID player, String transaction, PaidOrder.@Nullable Failure failure, boolean refunded) {
        return sql.sql("""
                UPDATE paid_order SET seen = seen OR (failure IS NOT DISTINCT FROM :failure AND (refunded_at IS NOT NULL) = :refunded)
                WHERE player_id = :player AND transaction = :transaction""")
                        .param("failure", failure, Types.VARCHAR)
                        .param("refunded", refunded)
                        .param("player", player)
                        .param("transaction", transaction)
                        .update()
                > 0;
    }

    /** Takes the place of an earlier refusal, and keeps a refund that came first. */
    PaidOrder noteOrder(String transaction, UUID player, String item, OrderedGoods.Outcome outcome) {
        return sql.sql("""
                INSERT INTO paid_order (transaction, player_id, player_hash, status, item, ordered_at, delivered, failure, counted)
                VALUES (:transaction, (SELECT id FROM player_summary WHERE id = :player), :hash, :status, :item, :now,
                    CAST(:delivered AS json), :failure, :status = 'DELIVERED' AND NOT is_staff(:player))
                ON CONFLICT (transaction) DO UPDATE
                SET player_id = excluded.player_id, player_hash = excluded.player_hash, status = excluded.status,
                    item = excluded.item, ordered_at = excluded.ordered_at,
                    delivered = excluded.delivered, failure = excluded.failure, counted = excluded.counted, seen = false
                RETURNING *""")
                .param("transaction", transaction)
                .param("player", player)
                .param("hash", hash(transaction, player))
                .param("status", outcome.status().name())
                .param("item", item)
                .param("now", OffsetDateTime.now(clock))
                .param("delivered", json.writeValueAsString(outcome.delivered()))
                .param("failure", outcome.failure(), Types.VARCHAR)
                .query(this::read)
                .single();
    }

    PaidOrder noteRefund(String transaction, Contents shortfall) {
        return sql.sql("""
                INSERT INTO paid_order (transaction, status, refunded_at, shortfall) VALUES (?, 'AWAITED', ?, CAST(? AS json))
                ON CONFLICT (transaction) DO UPDATE
                SET refunded_at = excluded.refunded_at, shortfall = excluded.shortfall, counted = false, seen = false,
                    status = CASE paid_order.status WHEN 'REFUSED' THEN 'CANCELLED' ELSE paid_order.status END
                RETURNING *""")
                .params(transaction, OffsetDateTime.now(clock), json.writeValueAsString(shortfall))
                .query(this::read)
                .single();
    }

    /** The player is told again, since they may have heard that it failed. */
    void noteOfUse(String transaction) {
        sql.sql("UPDATE paid_order SET failure = NULL, seen = false WHERE transaction = ?")
                .param(transaction)
                .update();
    }

    /** From behind the order with the id {@code after}. */
    private List<PaidOrder> page(JdbcClient.StatementSpec query, @Nullable Long after, int limit) {
        return query.param("after", Objects.requireNonNullElse(after, Long.MAX_VALUE))
                .param("limit", limit)
                .query(this::read)
                .list();
    }

    /** With the transaction, so that this table does not link a deleted player's orders to each other. */
    private static String hash(String transaction, UUID player) {
        return DigestUtils.sha256Hex(transaction + " " + player);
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
                PaidOrder.Status.valueOf(row.getString("status")),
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
