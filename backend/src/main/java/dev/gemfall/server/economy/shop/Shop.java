package dev.gemfall.server.economy.shop;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.process.MetricCounters;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Lists what is for sale, and sells it. */
@Service
class Shop {
    private final Settings settings;
    private final OwnedObjectSets sets;
    private final Wallet wallet;
    private final Lives lives;
    private final TierRequirement levels;
    private final ApplicationEventPublisher listeners;
    private final MetricCounters counters;

    Shop(
            Settings settings,
            OwnedObjectSets sets,
            Wallet wallet,
            Lives lives,
            TierRequirement levels,
            ApplicationEventPublisher listeners,
            MetricCounters counters) {
        this.settings = settings;
        this.sets = sets;
        this.wallet = wallet;
        this.lives = lives;
        this.levels = levels;
        this.listeners = listeners;
        this.counters = counters;
    }

    /** An item as it stands for one player. Only object sets have {@code set}. */
    record Offer(
            int position,
            @JsonUnwrapped ShopItem item,
            @Nullable SetOffer set) {}

    /** {@code pictures} has one for each tier. */
    record SetOffer(String type, List<String> pictures, boolean owned, boolean on) {}

    /** What a purchase took and gave, and the coins that it left. */
    record Receipt(UUID id, String item, int quantity, long paid, Map<String, Long> received, long coins) {}

    /** A set that no level can be played with is listed only for those who have it as their own. */
    List<Offer> offers(UUID player) {
        List<Offer> offers = offersToAll();
        int fewestTiers = levels.fewestTiers();
        for (OwnedObjectSets.Standing standing : sets.of(player)) {
            ObjectSet set = standing.listed().set();
            if (set.tiers().size() >= fewestTiers || (standing.owned() && !set.isFree())) {
                offers.add(new Offer(
                        offers.size() + 1,
                        ShopItem.of(set),
                        new SetOffer(set.type(), set.tiers(), standing.owned(), standing.on())));
            }
        }
        return offers;
    }

    /** {@code expectedPrice} is that of one. */
    @Transactional
    Receipt sell(UUID player, String id, int quantity, int expectedPrice) {
        wallet.lock(player);
        Offer offer = find(id, offersToAll())
                .or(() -> find(id, offers(player)))
                .orElseThrow(() ->
                        new Problem(ErrorCode.NO_SUCH_ITEM, "The shop has no item " + SpellingHints.quote(id) + "."));
        refuseUnlessForSale(offer, quantity, expectedPrice);

        UUID purchase = UUID.randomUUID();
        long price = (long) offer.item().price() * quantity;
        Contents goods = deliver(player, offer.item(), quantity, purchase);
        long left = wallet.charge(player, price, "purchase", purchase);
        listeners.publishEvent(new ItemPurchased(purchase, player, id, quantity, price, goods));
        counters.add("purchases", quantity, "item", id);
        Map<String, Long> received = new LinkedHashMap<>();
        goods.amounts().forEach((asset, amount) -> received.put(asset, (long) amount));
        return new Receipt(purchase, id, quantity, price, received, left);
    }

    /** All but the object sets, which depend on the player. */
    private List<Offer> offersToAll() {
        List<Offer> offers = new ArrayList<>();
        for (ShopItem item : settings.get(ShopSettings.ITEMS)) {
            if (item.kind() != ShopItem.Kind.LIVES || lives.areEnabled()) {
                offers.add(new Offer(offers.size() + 1, item, null));
            }
        }
        return offers;
    }

    private static Optional<Offer> find(String id, List<Offer> offers) {
        return offers.stream().filter(offer -> offer.item().id().equals(id)).findFirst();
    }

    private static void refuseUnlessForSale(Offer offer, int quantity, int expectedPrice) {
        ShopItem item = offer.item();
        if (quantity > 1 && (item.kind() == ShopItem.Kind.SET || item.kind() == ShopItem.Kind.LIVES)) {
            throw Problem.invalid("quantity", "must be 1 for an object set or a refill.");
        }
        if (offer.set() != null && offer.set().owned()) {
            throw new Problem(ErrorCode.ALREADY_OWNED, "You already own " + item.name() + ".");
        }
        if (item.price() != expectedPrice) {
            throw new Problem(
                            ErrorCode.PRICE_CHANGED,
                            "The price is " + item.price() + " coins, not " + expectedPrice + ". Nothing was charged.")
                    .with("price", item.price());
        }
    }

    private Contents deliver(UUID player, ShopItem item, int quantity, UUID purchase) {
        if (item.kind() == ShopItem.Kind.LIVES) {
            return lives.refill(player, "purchase", purchase);
        }
        Contents goods = item.contents().times(quantity);
        wallet.give(player, goods, "purchase", purchase);
        return goods;
    }
}
