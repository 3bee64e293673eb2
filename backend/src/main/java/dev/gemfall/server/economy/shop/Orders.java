package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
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
        if (earlier != null && earlier.hasBeenSettled()) {
            if (!isRepeat(earlier, player, item)) {
                throw new Problem(
                        ErrorCode.TRANSACTION_REUSED,
                        "This transaction was for another player or item. Give each item of a payment a transaction of its own.");
            }
            return earlier;
        }
        boolean playerExists = players.hold(player);
        OrderedGoods.Outcome outcome;
        if (earlier != null && earlier.status() == PaidOrder.Status.AWAITED) {
            outcome = OrderedGoods.Outcome.CANCELLED;
        } else if (playerExists) {
            outcome = goods.deliver(
                    player, item, checkouts.contentsSeen(player, item).orElse(null), transaction);
        } else {
            outcome = OrderedGoods.Outcome.refused(PaidOrder.Failure.NO_SUCH_PLAYER);
        }
        if (earlier != null && outcome.failure() == earlier.failure() && isRepeat(earlier, player, item)) {
            return earlier;
        }
        checkouts.end(player, item);
        report(transaction, player, item, outcome);
        return store.noteOrder(transaction, player, item, outcome);
    }

    @Transactional
    PaidOrder refund(String transaction) {
        Optional<PaidOrder> earlier = hold(transaction);
        if (earlier.map(PaidOrder::refundedAt).isPresent()) {
            return earlier.get();
        }
        Contents shortfall = earlier.map(this::takeBack).orElse(Contents.NOTHING);
        audit.record("order.refund", transaction, Map.of("shortfall", shortfall));
        PaidOrder refunded = store.noteRefund(transaction, shortfall);
        UUID player = refunded.player();
        if (player != null) {
            reviewOrdersOfNoUse(player);
        }
        return refunded;
    }

    /** Once the first payment for a set is refunded, the second is what gives it, and is no longer owed. */
    private void reviewOrdersOfNoUse(UUID player) {
        List<PaidOrder> spare = new ArrayList<>(store.ofNoUseTo(player));
        for (PaidOrder order : List.copyOf(spare)) {
            if (goods.givesASetAfterAll(player, order, spare)) {
                spare.remove(order);
                store.noteOfUse(order.transaction());
                report(
                        order.transaction(),
                        player,
                        Objects.requireNonNull(order.item()),
                        OrderedGoods.Outcome.of(order.delivered(), true));
            }
        }
    }

    private void report(String transaction, UUID player, String item, OrderedGoods.Outcome outcome) {
        PaidOrder.Failure failure = outcome.failure();
        if (failure != null) {
            audit.record("order.fail", transaction, Map.of("player", player, "item", item, "failure", failure));
            LOG.warn("The order {} gave its player nothing ({}), so a refund is owed", transaction, failure);
        } else if (outcome.status() == PaidOrder.Status.CANCELLED) {
            audit.record("order.cancel", transaction, Map.of("player", player, "item", item));
        } else {
            audit.record(
                    "order.deliver",
                    transaction,
                    Map.of("player", player, "item", item, "delivered", outcome.delivered()));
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

    private boolean isRepeat(PaidOrder earlier, UUID player, String item) {
        return item.equals(earlier.item()) && store.wasFor(earlier.transaction(), player);
    }

    private Optional<PaidOrder> hold(String transaction) {
        locks.hold("order " + transaction);
        return store.find(transaction);
    }
}
