package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NamedContent;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.time.Window;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Works out what is for sale to a player at a moment, and at what price. */
@Component
public class ShopOffers implements NamedContent {
    /** Has bought nothing, and owns only the free sets. */
    private static final UUID NOBODY = new UUID(0, 0);

    private final Settings settings;
    private final OwnedObjectSets sets;
    private final Lives lives;
    private final TierRequirement tiers;
    private final PlayerLevels levels;
    private final Sales sales;
    private final PurchaseLimits limits;

    ShopOffers(
            Settings settings,
            OwnedObjectSets sets,
            Lives lives,
            TierRequirement tiers,
            PlayerLevels levels,
            Sales sales,
            PurchaseLimits limits) {
        this.settings = settings;
        this.sets = sets;
        this.lives = lives;
        this.tiers = tiers;
        this.levels = levels;
        this.sales = sales;
        this.limits = limits;
    }

    record OfferedItem(ShopItem item, Sales.@Nullable SaleRound sale, Offer offer) {}

    /** An item that is for sale only at certain times. */
    public record TimedItem(String id, String name, Window window) {}

    public List<Offer> listFor(UUID player, Instant now) {
        return list(new Visit(player, now, () -> levels.levelOf(player)));
    }

    /** For a player at a level who has bought nothing. */
    public List<Offer> preview(int level, Instant moment) {
        return list(new Visit(NOBODY, moment, () -> level));
    }

    /** Also one of which the player has bought all that they may. */
    Optional<OfferedItem> find(UUID player, String id, Instant now) {
        Visit visit = new Visit(player, now, () -> levels.levelOf(player));
        Predicate<ShopItem> wanted = item -> item.id().equals(id);
        return (id.startsWith(ShopItem.SET_PREFIX) ? visit.sets(wanted) : visit.items(wanted)).findFirst();
    }

    static Problem noSuchItem(String id) {
        return new Problem(ErrorCode.NO_SUCH_ITEM, "The shop has no item " + SpellingHints.quote(id) + ".");
    }

    /** By id, of all items and sets that are sold for coins, whoever may buy them and whenever. */
    public Map<String, Integer> usualPrices() {
        return all().filter(item -> item.money() == null).collect(Collectors.toMap(ShopItem::id, ShopItem::price));
    }

    /** Also those that are not on offer now. */
    Stream<ShopItem> all() {
        Stream<ShopItem> ofSets = settings.get(ShopSettings.SETS).stream().map(ShopItem::of);
        return Stream.concat(settings.get(ShopSettings.ITEMS).stream(), ofSets);
    }

    @Override
    public Stream<ContentName> names() {
        return all().map(ShopItem::name);
    }

    public List<TimedItem> timedItems() {
        return settings.get(ShopSettings.ITEMS).stream()
                .filter(item -> !item.window().equals(Window.ALWAYS))
                .map(item -> new TimedItem(item.id(), item.name().written(), item.window()))
                .toList();
    }

    boolean isOfUse(UUID player, Contents contents) {
        Set<String> assets = contents.amounts().keySet();
        return (lives.areEnabled() || !areOnlyLives(assets)) && !areOnlyOwnedSets(player, assets);
    }

    /** A refill lists no assets. */
    private static boolean areOnlyLives(Set<String> assets) {
        return Set.of(LedgerAssets.LIVES, LedgerAssets.UNLIMITED_LIVES).containsAll(assets);
    }

    private boolean areOnlyOwnedSets(UUID player, Set<String> assets) {
        return !assets.isEmpty()
                && assets.stream().allMatch(LedgerAssets::isSet)
                && sets.of(player).stream()
                        .filter(OwnedObjectSets.Standing::owned)
                        .map(set -> LedgerAssets.ofSet(set.type()))
                        .toList()
                        .containsAll(assets);
    }

    private static List<Offer> list(Visit visit) {
        return Stream.concat(visit.items(any -> true), visit.sets(any -> true))
                .map(OfferedItem::offer)
                .filter(offer -> !Objects.equals(offer.left(), 0))
                .toList();
    }

    /** The shop as one player finds it at one moment. */
    private final class Visit {
        private final UUID player;
        private final Instant now;
        private final Supplier<Integer> level;
        private final Map<String, Sales.SalePrice> salePrices;
        private final List<ShopItem> items = settings.get(ShopSettings.ITEMS);

        Visit(UUID player, Instant now, Supplier<Integer> level) {
            this.player = player;
            this.now = now;
            this.level = SingletonSupplier.of(level);
            salePrices = sales.pricesAt(now, this.level);
        }

        Stream<OfferedItem> items(Predicate<ShopItem> wanted) {
            return IntStream.range(0, items.size())
                    .filter(index -> wanted.test(items.get(index)) && isOnOffer(items.get(index)))
                    .mapToObj(index -> offer(index + 1, items.get(index), null));
        }

        /** A set that no level can be played with is listed only for those who have it as their own. */
        Stream<OfferedItem> sets(Predicate<ShopItem> wanted) {
            List<OfferedItem> offers = new ArrayList<>();
            int fewestTiers = tiers.fewestTiers();
            for (OwnedObjectSets.Standing standing : sets.of(player)) {
                ObjectSet set = standing.listed().set();
                if (set.tiers().size() >= fewestTiers || (standing.owned() && !set.isFree())) {
                    var shown = new Offer.SetOffer(set.type(), set.tiers(), standing.owned(), standing.on());
                    offers.add(offer(items.size() + offers.size() + 1, ShopItem.of(standing.listed()), shown));
                }
            }
            return offers.stream().filter(offered -> wanted.test(offered.item()));
        }

        private boolean isOnOffer(ShopItem item) {
            return item.window().roundAt(now).isPresent()
                    && (item.fromLevel() == 1 || item.fromLevel() <= level.get())
                    && isOfUse(player, item.contents());
        }

        private OfferedItem offer(int position, ShopItem item, Offer.@Nullable SetOffer set) {
            Sales.SalePrice sale =
                    item.money() != null || (set != null && set.owned()) ? null : salePrices.get(item.id());
            TimeSpan round = item.window().roundAt(now).orElseThrow();
            Sales.SaleRound saleRound = sale == null ? null : sale.round();
            Instant until = saleRound != null && saleRound.time().until().isBefore(round.until())
                    ? saleRound.time().until()
                    : round.end();
            return new OfferedItem(
                    item,
                    saleRound,
                    new Offer(
                            position,
                            item.id(),
                            item.kind(),
                            item.name(),
                            item.sprite(),
                            sale == null ? item.price() : sale.price(),
                            item.money() == null ? null : item.money().forBuyer(player, item.id()),
                            item.contents(),
                            set,
                            sale == null ? null : item.price(),
                            until,
                            until == null ? null : TimeSpan.secondsBetween(now, until),
                            limits.left(player, item, now)));
        }
    }
}
