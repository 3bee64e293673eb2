package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.player.name.NameRefusal;
import dev.gemfall.server.player.name.NameRefusal.NameRule;
import dev.gemfall.server.player.name.NameRules;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Decides who may have which name. A name that a player has already is never judged again. */
@Component
class PlayerNames {
    private static final PlayerName BUILT_IN_ADMIN = PlayerName.of(Player.BUILT_IN_ADMIN);

    private final NameSkeletons skeletons;
    private final RemovedNames removed;
    private final Settings settings;
    private final DatabaseLocks locks;
    private final JdbcClient sql;

    PlayerNames(NameSkeletons skeletons, RemovedNames removed, Settings settings, DatabaseLocks locks, JdbcClient sql) {
        this.skeletons = skeletons;
        this.removed = removed;
        this.settings = settings;
        this.locks = locks;
        this.sql = sql;
    }

    private record Claimant(String name, boolean staff) {}

    /** The player who signs in with a name: the one who has it, or from whom the staff has removed it. */
    Optional<UUID> ownerOf(PlayerName name) {
        if (!name.isVisible()) {
            return Optional.empty();
        }
        return sql.sql("""
                SELECT id FROM player WHERE name_key = :key
                UNION SELECT player_id FROM removed_name WHERE name_key = :key AND signs_in""").param("key", name.key()).query(UUID.class).optional();
    }

    /** Throws the {@link Problem} that {@link #claim} would now. Ask before hashing a password for the name. */
    void check(PlayerName name, UUID player) {
        Claimant claimant = find(player);
        if (!claimant.name().equals(name.shown())) {
            refuseIfTaken(name, player);
            refuseByRules(name, claimant);
            if (removed.has(player, name)) {
                throw NameRule.REMOVED.problem();
            }
        }
    }

    /** For a name that the player has chosen. The caller holds their row, and then gives them the name. */
    @Transactional(propagation = Propagation.MANDATORY)
    void claim(PlayerName name, UUID player) {
        hold(name);
        check(name, player);
        removed.release(player);
        record(name, player);
    }

    /** As {@link #claim}, for a name that the staff gives in place of {@code former}. It need only be free. */
    @Transactional(propagation = Propagation.MANDATORY)
    void assign(PlayerName name, UUID player, PlayerName former) {
        take(name, player);
        removed.add(player, former);
        removed.forget(player, name);
    }

    /** A free name such as Player 48210377. */
    PlayerName neutral(UUID player) {
        return Stream.generate(() ->
                        PlayerName.of("Player " + ThreadLocalRandom.current().nextInt(10_000_000, 100_000_000)))
                .filter(name -> !isTaken(name, player))
                .findFirst()
                .orElseThrow();
    }

    /** As {@link #claim}, for a name that nobody has chosen. It need only be free. */
    @Transactional(propagation = Propagation.MANDATORY)
    void take(PlayerName name, UUID player) {
        hold(name);
        refuseIfTaken(name, player);
        record(name, player);
    }

    /** Throws a {@link Problem} if the lists, or the rule against addresses, keep the name from this player. */
    void refuseByRules(PlayerName name, UUID player) {
        refuseByRules(name, find(player));
    }

    boolean isTaken(PlayerName name, UUID except) {
        return ownerOf(name).filter(owner -> !owner.equals(except)).isPresent()
                || name.looksLike(BUILT_IN_ADMIN)
                || skeletons.hasLookAlike(name, except);
    }

    /** Names with one key may differ in their skeletons, as Ν and ν do. Every claim takes the two in this order. */
    private void hold(PlayerName name) {
        locks.hold("name " + name.key());
        locks.hold("skeleton " + name.skeleton());
    }

    private void refuseIfTaken(PlayerName name, UUID player) {
        if (isTaken(name, player)) {
            throw new Problem(ErrorCode.NAME_TAKEN, "Somebody else has that name, or one that looks like it.");
        }
    }

    private void refuseByRules(PlayerName name, Claimant claimant) {
        NameRules rules = settings.get(NameRules.SETTING);
        Optional<NameRefusal> refusal =
                claimant.staff() ? rules.refusalForStaffOf(name.shown()) : rules.refusalOf(name.shown());
        if (refusal.isPresent()) {
            throw refusal.get().rule().problem();
        }
    }

    private void record(PlayerName name, UUID player) {
        skeletons.put(player, name);
        sql.sql("DELETE FROM kept_name USING player WHERE player_id = ? AND id = player_id AND name <> ?")
                .params(player, name.shown())
                .update();
    }

    private Claimant find(UUID player) {
        return sql.sql("SELECT name, role IS NOT NULL AS staff FROM player WHERE id = ?")
                .param(player)
                .query(Claimant.class)
                .optional()
                .orElseThrow(Problem::notSignedIn);
    }
}
