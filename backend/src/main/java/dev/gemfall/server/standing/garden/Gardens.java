package dev.gemfall.server.standing.garden;

import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.Wallet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Decides what a player may build, takes the stars, and gives the chests. */
@Service
public class Gardens {
    private static final String CHEST = "chest";

    private final GardenStore store;
    private final Wallet wallet;
    private final ContentsDelivery delivery;

    Gardens(GardenStore store, Wallet wallet, ContentsDelivery delivery) {
        this.store = store;
        this.wallet = wallet;
        this.delivery = delivery;
    }

    public int spareStars(UUID player) {
        return store.of(player).spareStars();
    }

    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    Garden of(UUID player) {
        return Garden.of(store.of(player), List.of());
    }

    /** Builds a task or opens a star chest. Doing either again costs nothing. */
    @Transactional
    Garden build(UUID player, String id, @Nullable Integer look, @Nullable Integer expectedCost) {
        wallet.lock(player);
        List<Contents> opened = new ArrayList<>();
        if (id.startsWith(GardenPlan.STAR_CHEST_PREFIX)) {
            openStarChest(player, store.of(player), id, expectedCost).ifPresent(opened::add);
        } else {
            buildTask(player, store.of(player), id, look, expectedCost);
        }
        PlayerGarden garden = store.of(player);
        opened.addAll(openAreaChests(player, garden));
        return Garden.of(garden, opened);
    }

    private void buildTask(
            UUID player, PlayerGarden garden, String id, @Nullable Integer look, @Nullable Integer expectedCost) {
        GardenPlan.Task task = garden.plan().task(id).orElseThrow(() -> noSuchTask(id));
        if (look != null && look > task.looks()) {
            throw Problem.invalid(
                    "look", "This task has " + (task.looks() == 1 ? "one look." : task.looks() + " looks."));
        }
        if (!garden.has(task)) {
            garden.currentArea().filter(area -> !area.id().equals(task.area())).ifPresent(Gardens::refuseUntilFinished);
            requireStars(garden, task.cost(), expectedCost);
            store.build(player, task, Objects.requireNonNullElse(look, 1));
        } else if (look != null) {
            store.build(player, task, look);
        }
    }

    private Optional<Contents> openStarChest(
            UUID player, PlayerGarden garden, String id, @Nullable Integer expectedCost) {
        if (garden.hasOpened(id)) {
            return Optional.empty();
        }
        if (!id.equals(garden.nextStarChest())) {
            throw noSuchTask(id);
        }
        garden.currentArea().ifPresent(Gardens::refuseUntilFinished);
        GardenPlan.StarChest chest = garden.plan().starChest();
        requireStars(garden, chest.cost(), expectedCost);
        store.openStarChest(player, chest.cost());
        delivery.give(player, chest.contents(), CHEST, id);
        return Optional.of(chest.contents());
    }

    /** Of every finished area, since an admin can finish one too, by taking its last task out of the plan. */
    private List<Contents> openAreaChests(UUID player, PlayerGarden garden) {
        List<GardenPlan.Area> finished =
                garden.plan().areas().stream().filter(garden::hasFinished).toList();
        List<String> unopened = store.openChests(player, finished);
        List<Contents> opened = new ArrayList<>();
        for (GardenPlan.Area area : finished) {
            if (unopened.contains(area.id())) {
                delivery.give(player, area.chest(), CHEST, area.id());
                opened.add(area.chest());
            }
        }
        return opened;
    }

    private static void refuseUntilFinished(GardenPlan.Area area) {
        throw new Problem(ErrorCode.AREA_LOCKED, "Finish the area " + SpellingHints.quote(area.id()) + " first.");
    }

    private static void requireStars(PlayerGarden garden, int cost, @Nullable Integer expectedCost) {
        if (expectedCost != null && expectedCost != cost) {
            throw new Problem(
                            ErrorCode.PRICE_CHANGED,
                            "The cost is " + cost + ", not " + expectedCost + ". No star was spent.")
                    .with("price", cost);
        }
        int missing = cost - garden.balance();
        if (missing > 0) {
            throw new Problem(
                            ErrorCode.NOT_ENOUGH_STARS,
                            "This needs " + missing + (missing == 1 ? " star" : " stars") + " more than you have.")
                    .with("missing", missing);
        }
    }

    private static Problem noSuchTask(String id) {
        return new Problem(ErrorCode.NO_SUCH_TASK, "The garden has no task " + SpellingHints.quote(id) + ".");
    }
}
