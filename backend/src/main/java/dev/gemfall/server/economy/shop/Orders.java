package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Delivers and refunds each transaction once, however often and in whichever order the two arrive. */
@Service
class Orders {
    private static final Logger LOG = LoggerFactory.getLogger(Orders.class);

    private final OrderStore store;
    private final OrderedGoods goods;
    private final Checkouts checkouts;
    private final DatabaseLocks locks;
    private final PlayerLocks players;
    private final AuditLog audit;
    private final ApplicationEventPublisher listeners;

    Orders(
            OrderStore store,
            OrderedGoods goods,
            Checkouts checkouts,
            DatabaseLocks locks,
            PlayerLocks players,
            AuditLog audit,
            ApplicationEventPublisher listeners) {
        this.store = store;
        this.goods = goods;
        this.checkouts = checkouts;
        this.locks = locks;
        this.players = players;
        this.audit = audit;
        this.listeners = listeners;
    }

    /** An order that cannot be delivered is stored too, with its {@link PaidOrder#failure}, since it has been paid for. */
    @Transactional
    PaidOrder deliver(String transaction, UUID player, String item) {
        PaidOrder earlier = hold(transaction).orElse(null);
        if (earlier != null && earlier.hasBeenTaken()) {
            return same(earlier, player, item);
        }
        boolean refunded = earlier != null && earlier.refundedAt() != null;
        UUID buyer = players.hold(player) ? player : null;
        OrderedGoods.Outcome outcome =
                refunded ? OrderedGoods.Outcome.nothing(null) : tryToDeliver(buyer, item, transaction);
        if (earlier != null && isRefusedAsBefore(earlier, buyer, item, outcome)) {
            return earlier;
        }
        checkouts.end(player, item);
        report(transaction, player, item, outcome);
        return store.noteOrder(transaction, buyer, item, outcome);
    }

    @Transactional
    PaidOrder refund(String transaction) {
        Optional<PaidOrder> earlier = hold(transaction);
        if (earlier.map(PaidOrder::refundedAt).isPresent()) {
            return earlier.get();
        }
        Contents shortfall = earlier.map(this::takeBack).orElse(Contents.NOTHING);
        audit.record("order.refund", transaction, Map.of("shortfall", shortfall));
        return store.noteRefund(transaction, shortfall);
    }

    private OrderedGoods.Outcome tryToDeliver(@Nullable UUID buyer, String item, String transaction) {
        return buyer == null
                ? OrderedGoods.Outcome.nothing(PaidOrder.Failure.NO_SUCH_PLAYER)
                : goods.deliver(buyer, item, transaction);
    }

    private void report(String transaction, UUID player, String item, OrderedGoods.Outcome outcome) {
        PaidOrder.Failure failure = outcome.failure();
        if (failure == null) {
            audit.record(
                    "order.deliver",
                    transaction,
                    Map.of("player", player, "item", item, "delivered", outcome.delivered()));
        } else {
            audit.record("order.fail", transaction, Map.of("player", player, "item", item, "failure", failure));
            LOG.warn("The order {} gave its player nothing ({}), so a refund is owed", transaction, failure);
        }
        listeners.publishEvent(new OrderBooked(player));
    }

    /** A player who has been deleted has nothing left. */
    private Contents takeBack(PaidOrder order) {
        UUID player = order.player();
        if (player == null || !players.hold(player)) {
            return order.delivered();
        }
        listeners.publishEvent(new OrderBooked(player));
        return goods.takeBack(player, order);
    }

    private static boolean isRefusedAsBefore(
            PaidOrder earlier, @Nullable UUID buyer, String item, OrderedGoods.Outcome outcome) {
        return outcome.failure() == earlier.failure()
                && item.equals(earlier.item())
                && Objects.equals(buyer, earlier.player());
    }

    private static PaidOrder same(PaidOrder earlier, UUID player, String item) {
        if (!item.equals(earlier.item()) || !player.equals(Objects.requireNonNullElse(earlier.player(), player))) {
            throw new Problem(
                    ErrorCode.TRANSACTION_REUSED,
                    "This transaction was for another player or item. Give each item of a payment a transaction of its own.");
        }
        return earlier;
    }

    private Optional<PaidOrder> hold(String transaction) {
        locks.hold("order " + transaction);
        return store.find(transaction);
    }
}
