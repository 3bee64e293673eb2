package dev.gemfall.server.liveops.calendar;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.shop.Offer;
import dev.gemfall.server.economy.shop.PlayerLevels;
import dev.gemfall.server.economy.shop.ShopOffers;
import dev.gemfall.server.liveops.cup.CupStandings;
import dev.gemfall.server.liveops.event.EventScore;
import dev.gemfall.server.liveops.event.LiveEvent;
import dev.gemfall.server.liveops.event.Round;
import dev.gemfall.server.liveops.event.Rounds;
import dev.gemfall.server.liveops.event.Sale;
import dev.gemfall.server.liveops.quest.QuestProgress;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** Gathers the events that are in force for a player, with how they stand in each. */
@Component
record PlayerEvents(
        Rounds rounds, PlayerLevels levels, QuestProgress quests, CupStandings cups, ShopOffers shop, Clock clock) {
    record CupStanding(
            @Schema(example = "2") int place,

            @Schema(description = "Null for a player who has left the ranks") @Nullable
            String name,

            @Schema(description = "Null with the name") @Nullable
            Integer face,

            @Schema(example = "14") int points,

            @Schema(description = "Whether it is the player who asks", example = "false")
            boolean me) {}

    List<PlayerEvent> of(UUID player) {
        Instant now = clock.instant();
        List<Round> open = openTo(player, now);
        Map<Long, EventScore> progress = quests.of(player, open);
        Map<Long, List<CupStandings.Entrant>> groups = cups.groupsOf(player, open);
        Supplier<List<Offer>> offers = SingletonSupplier.of(() -> shop.listFor(player, now));
        return open.stream()
                .flatMap(round -> {
                    List<CupStandings.Entrant> group = groups.getOrDefault(round.id(), List.of());
                    Optional<CupStandings.Entrant> own = group.stream()
                            .filter(entrant -> entrant.player().equals(player))
                            .findFirst();
                    EventScore score = own.map(
                                    entrant -> new EventScore(entrant.points(), entrant.lastGame(), entrant.lastGain()))
                            .orElse(progress.getOrDefault(round.id(), EventScore.NONE));
                    return show(
                            round,
                            now,
                            score,
                            own.map(CupStandings.Entrant::place).orElse(null),
                            group.size(),
                            offers)
                            .stream();
                })
                .toList();
    }

    /** For a player at a level who has done nothing in them, and finds these offers in the shop. */
    List<PlayerEvent> preview(int level, Instant moment, List<Offer> offers) {
        return rounds.imaginedAt(moment).stream()
                .filter(round -> round.event().fromLevel() <= level)
                .flatMap(round -> show(round, moment, EventScore.NONE, null, 0, () -> offers).stream())
                .toList();
    }

    List<CupStanding> standings(UUID player, String id) {
        Round cup = openTo(player, clock.instant()).stream()
                .filter(round -> round.isCup() && round.event().id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_SUCH_EVENT, "No cup " + SpellingHints.quote(id) + " is running for you."));
        return cups.groupsOf(player, List.of(cup)).getOrDefault(cup.id(), List.of()).stream()
                .map(entrant -> new CupStanding(
                        entrant.place(),
                        entrant.name(),
                        entrant.face(),
                        entrant.points(),
                        entrant.player().equals(player)))
                .toList();
    }

    private List<Round> openTo(UUID player, Instant now) {
        return rounds.openTo(player, levels.levelOf(player), rounds.running(now));
    }

    /** Empty for a sale of nothing that the player could buy. */
    private static Optional<PlayerEvent> show(
            Round round,
            Instant now,
            EventScore score,
            @Nullable Integer place,
            int players,
            Supplier<List<Offer>> offers) {
        LiveEvent event = round.event();
        PlayerEvent.SaleStatus sale = event.terms() instanceof Sale terms ? itemsOf(terms, offers.get()) : null;
        if (sale != null && sale.prices().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new PlayerEvent(
                event.id(),
                event.terms().kind(),
                event.name(),
                round.until(),
                TimeSpan.secondsBetween(now, round.until()),
                event.window().hasRoundAfter(round.until()) ? event.window().repeatWord() : null,
                score.total(),
                score.lastGame(),
                score.lastGain(),
                round.isQuest() ? round.quest() : null,
                round.isCup()
                        ? new PlayerEvent.CupStatus(place, players, round.cup().prizes())
                        : null,
                sale));
    }

    private static PlayerEvent.SaleStatus itemsOf(Sale sale, List<Offer> offers) {
        List<PlayerEvent.SaleItem> items = new ArrayList<>();
        for (Offer offer : offers) {
            Integer usualPrice = offer.usualPrice();
            if (usualPrice != null && sale.prices().containsKey(offer.id())) {
                items.add(
                        new PlayerEvent.SaleItem(offer.id(), offer.name(), offer.sprite(), offer.price(), usualPrice));
            }
        }
        return new PlayerEvent.SaleStatus(items);
    }
}
