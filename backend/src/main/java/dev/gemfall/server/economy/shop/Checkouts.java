package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.database.UptimeLog;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/**
 * Notes that a player has gone to pay for an item, until its order comes. Meanwhile a guest has something to lose, and
 * an item that can run out is not paid for a second time by mistake.
 */
@Service
class Checkouts implements CleanUpTask {
    /** A direct debit can take two weeks. */
    private static final Duration AWAITED = Duration.ofDays(30);

    private final JdbcClient sql;
    private final ShopOffers offers;
    private final Wallet wallet;
    private final UptimeLog hours;
    private final Clock clock;

    Checkouts(JdbcClient sql, ShopOffers offers, Wallet wallet, UptimeLog hours, Clock clock) {
        this.sql = sql;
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
        if (!again && offered.item().canRunOut() && isAwaited(player, id)) {
            throw new Problem(
                    ErrorCode.PAYMENT_AWAITED,
                    "A payment for " + offer.name() + " may be on its way. If you have not paid, send again as true.");
        }
        sql.sql(
                        "INSERT INTO checkout VALUES (?, ?, ?) ON CONFLICT (player_id, item) DO UPDATE SET begun_at = excluded.begun_at")
                .params(player, id, now.atOffset(ZoneOffset.UTC))
                .update();
        return price;
    }

    void end(UUID player, String item) {
        sql.sql("DELETE FROM checkout WHERE player_id = ? AND item = ?")
                .params(player, item)
                .update();
    }

    @Override
    public String subject() {
        return "unpaid checkouts";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM checkout WHERE (player_id, item) IN (
                    SELECT player_id, item FROM checkout WHERE begun_at < ? LIMIT ? FOR UPDATE SKIP LOCKED)""").params(hours.ago(AWAITED), most).update();
    }

    private boolean isAwaited(UUID player, String item) {
        return sql.sql("SELECT EXISTS (SELECT FROM checkout WHERE player_id = ? AND item = ?)")
                .params(player, item)
                .query(Boolean.class)
                .single();
    }
}
