package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.economy.shop.ItemPurchased;
import dev.gemfall.server.economy.shop.Sales;
import dev.gemfall.server.player.account.PlayerActive;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Counts the two things that no trigger can see: a visit, and what was sold for coins. */
@Component
class FigureListener {
    private final JdbcClient sql;
    private final FigureStore figures;
    private final PlayerLocks locks;
    private final Clock clock;

    FigureListener(JdbcClient sql, FigureStore figures, PlayerLocks locks, Clock clock) {
        this.sql = sql;
        this.figures = figures;
        this.locks = locks;
        this.clock = clock;
    }

    /** A trigger counts the visit if it is the first of its day. */
    @EventListener
    @Transactional
    void countVisit(PlayerActive visit) {
        if (locks.hold(visit.player())) {
            sql.sql("""
                    INSERT INTO last_visit VALUES (?, ?)
                    ON CONFLICT (player_id) DO UPDATE SET day = excluded.day WHERE last_visit.day < excluded.day""").params(visit.player(), visit.day()).update();
        }
    }

    @EventListener
    void countPurchase(ItemPurchased purchase) {
        if (sql.sql("SELECT is_staff(?)")
                .param(purchase.player())
                .query(Boolean.class)
                .single()) {
            return;
        }
        LocalDate today = LocalDate.now(clock);
        figures.add(Figure.SOLD, today, purchase.item(), "", purchase.quantity());
        figures.add(Figure.SOLD_FOR, today, purchase.item(), "", purchase.paid());
        Sales.SaleRound sale = purchase.sale();
        if (sale != null && noteBuyer(purchase.player(), sale)) {
            figures.add(
                    Figure.SALE_PLAYERS, today, sale.event(), sale.time().from().toString(), 1);
        }
    }

    /** Tells whether it is their first purchase in this round. */
    private boolean noteBuyer(UUID player, Sales.SaleRound sale) {
        return sql.sql("""
                INSERT INTO sale_buyer VALUES (?, ?, ?)
                ON CONFLICT (player_id, event_id) DO UPDATE SET began_at = excluded.began_at WHERE sale_buyer.began_at <> excluded.began_at""")
                        .params(player, sale.event(), sale.time().from().atOffset(ZoneOffset.UTC))
                        .update()
                > 0;
    }
}
