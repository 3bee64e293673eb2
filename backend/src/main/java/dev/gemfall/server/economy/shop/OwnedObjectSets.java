package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.core.setting.SettingReplaced;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Balances;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Wallet;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Which object sets a player plays with. They own those that they have bought, those that are free, and those that
 * they played with while they were free. An owned set is on until switched off.
 */
@Service
public class OwnedObjectSets {
    private final JdbcClient sql;
    private final Settings settings;
    private final Wallet wallet;

    OwnedObjectSets(JdbcClient sql, Settings settings, Wallet wallet) {
        this.sql = sql;
        this.settings = settings;
        this.wallet = wallet;
    }

    /** A set as it stands for one player. */
    record Standing(ShopObjectSet listed, boolean owned, boolean on) {
        String type() {
            return listed.set().type();
        }
    }

    /**
     * For a game that starts now: the current config, and the player's sets that are on; if none of those has so many
     * tiers, all that they own.
     */
    public Kit kitFor(UUID player, int tiers) {
        List<Standing> usable = of(player).stream()
                .filter(set -> set.owned() && set.listed().set().tiers().size() >= tiers)
                .toList();
        List<Standing> on = usable.stream().filter(Standing::on).toList();
        return kit((on.isEmpty() ? usable : on).stream().map(Standing::listed));
    }

    /** With a game's first move the player keeps those of its sets that were free. One that was paid for can be taken back. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void keepPlayed(UUID player, Kit kit) {
        String[] types = kit.sets().stream()
                .map(ObjectSet::read)
                .filter(ObjectSet::isFree)
                .map(ObjectSet::type)
                .toArray(String[]::new);
        sql.sql("INSERT INTO kept_set (player_id, type) SELECT ?, unnest(?) ON CONFLICT DO NOTHING")
                .params(player, types)
                .update();
    }

    /** The current config, and the free sets. */
    public Kit freeKit() {
        return kit(settings.get(ShopSettings.SETS).stream().filter(ShopObjectSet::isFree));
    }

    public record PlayersSet(
            @Schema(example = "fruits") String type,
            @Schema(example = "Fruits") String name,
            boolean owned) {}

    /** For the staff: every set that is in the shop, or that the player owns. */
    public List<PlayersSet> listFor(UUID player) {
        return of(player).stream()
                .map(set -> new PlayersSet(set.type(), set.listed().set().name(), set.owned()))
                .toList();
    }

    /** Every set that is in the shop, or that the player owns. */
    List<Standing> of(UUID player) {
        Balances has = wallet.holdings(player);
        Set<String> off = typesIn("set_switched_off", player);
        Set<String> kept = typesIn("kept_set", player);
        return settings.get(ShopSettings.SETS).stream()
                .map(listed -> {
                    String type = listed.set().type();
                    boolean owned = listed.isFree() || kept.contains(type) || has.of(LedgerAssets.ofSet(type)) > 0;
                    return new Standing(listed, owned, owned && !off.contains(type));
                })
                .filter(set -> set.owned() || !set.listed().set().retired())
                .toList();
    }

    /** The assets of the sets that the player owns, and would not if these contents were taken back. */
    List<String> lostWithout(UUID player, Contents contents) {
        Balances has = wallet.holdings(player);
        Set<String> kept = typesIn("kept_set", player);
        return settings.get(ShopSettings.SETS).stream()
                .filter(listed ->
                        !listed.isFree() && !kept.contains(listed.set().type()))
                .map(listed -> LedgerAssets.ofSet(listed.set().type()))
                .filter(asset -> has.of(asset) > 0 && has.of(asset) <= contents.amountOf(asset))
                .toList();
    }

    @Transactional
    void turn(UUID player, String type, boolean on) {
        wallet.lock(player);
        List<Standing> sets = of(player);
        if (sets.stream().noneMatch(set -> set.owned() && set.type().equals(type))) {
            throw new Problem(ErrorCode.NO_SUCH_SET, "You own no object set " + SpellingHints.quote(type) + ".");
        }
        if (!on && sets.stream().noneMatch(set -> set.on() && !set.type().equals(type))) {
            throw new Problem(ErrorCode.LAST_SET, "Switch another set on first: the pool needs one.");
        }
        sql.sql(
                        on
                                ? "DELETE FROM set_switched_off WHERE player_id = ? AND type = ?"
                                : "INSERT INTO set_switched_off (player_id, type) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(player, type)
                .update();
    }

    /** No change to the sets may take one from a player who has bought it or played with it. */
    @EventListener
    void refuseDeletion(SettingReplaced change) {
        if (!change.setting().equals(ShopSettings.SETS)) {
            return;
        }
        List<String> staying = typesOf(change.after());
        for (String type : typesOf(change.before())) {
            if (!staying.contains(type)) {
                throw new BadDocument(
                        "objects",
                        "The set " + type
                                + " must stay, since players may own it. To take it out of the shop, set its shop.retired to true.");
            }
        }
    }

    private static List<String> typesOf(Object document) {
        return ShopObjectSet.readAll(document).stream()
                .map(listed -> listed.set().type())
                .toList();
    }

    private Set<String> typesIn(String table, UUID player) {
        return sql.sql("SELECT type FROM " + table + " WHERE player_id = ?")
                .param(player)
                .query((row, number) -> row.getString(1))
                .set();
    }

    private Kit kit(Stream<ShopObjectSet> sets) {
        return new Kit(
                settings.get(ShopSettings.POOL_CONFIG),
                sets.map(ShopObjectSet::document).toList());
    }
}
