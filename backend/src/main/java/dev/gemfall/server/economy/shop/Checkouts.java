package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.database.UptimeLog;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.Wallet;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/**
 * Notes that a player has gone to pay for an item, until its order comes. Meanwhile a guest has something to lose, and
 * an item that can run out is not paid for a second time by mistake. It also keeps what the item held, for the order.
 */
@Service
class Checkouts implements CleanUpTask {
    /** A direct debit can take two weeks. */
    private static final Duration AWAITED = Duration.ofDays(30);

    private final JdbcClient sql;
    private final JsonMapper json;
    private final ShopOffers offers;
    private final Wallet wallet;
    private final UptimeLog hours;
    private final Clock clock;

    Checkouts(JdbcClient sql, JsonMapper json, ShopOffers offers, Wallet wallet, UptimeLog hours, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.offers = offers;
        this.wallet = wallet;
        this.hours = hours;
        this.clock = clock;
    }

    /** {@code again} is the player's word that an earlier checkout was not paid. */
    @Transactional
    MoneyPrice begin(UUID player, String id, boolean again) {
        wallet.lock(player);
        Instant now = clock.instant();
        ShopOffers.OfferedItem offered = offers.find(player, id, now).orElseThrow(() -> ShopOffers.noSuchItem(id));
        Offer offer = offered.offer();
        MoneyPrice price = offer.money();
        if (price == null) {
            throw Problem.invalid("item", "must be sold for money.");
        }
        offer.refuseUnlessLeft(1);
        if (!again && offered.item().canRunOut() && isAwaited(player, offered.item())) {
            throw new Problem(
                    ErrorCode.PAYMENT_AWAITED,
                    "A payment for " + offer.name() + " may be on its way. If you have not paid, send again as true.");
        }
        sql.sql("""
                INSERT INTO checkout (player_id, item, contents, begun_at) VALUES (?, ?, CAST(? AS json), ?)
                ON CONFLICT (player_id, item) DO UPDATE
                SET contents = excluded.contents, begun_at = excluded.begun_at, awaited = true""")
                .params(player, id, json.writeValueAsString(offer.contents()), now.atOffset(ZoneOffset.UTC))
                .update();
        return price;
    }

    /** What the item held at the player's latest checkout for it. */
    Optional<Contents> contentsSeen(UUID player, String item) {
        return sql.sql("SELECT contents FROM checkout WHERE player_id = ? AND item = ?")
                .params(player, item)
                .query(this::readContents)
                .optional();
    }

    /** Its contents are kept, since the player may have paid at more than one checkout. */
    void end(UUID player, String item) {
        sql.sql("UPDATE checkout SET awaited = false WHERE player_id = ? AND item = ?")
                .params(player, item)
                .update();
    }

    @Override
    public String subject() {
        return "old checkouts";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM checkout WHERE (player_id, item) IN (
                    SELECT player_id, item FROM checkout WHERE begun_at < ? LIMIT ? FOR UPDATE SKIP LOCKED)""").params(hours.ago(AWAITED), most).update();
    }

    /** Whether an order is awaited for this item, or for another that holds one of its sets. */
    private boolean isAwaited(UUID player, ShopItem item) {
        return sql.sql("SELECT item, contents FROM checkout WHERE player_id = ? AND awaited")
                .param(player)
                .query((row, number) ->
                        item.id().equals(row.getString("item")) || item.sharesASetWith(readContents(row, number)))
                .list()
                .contains(true);
    }

    private Contents readContents(ResultSet row, int number) throws SQLException {
        return json.readValue(row.getString("contents"), Contents.class);
    }
}
