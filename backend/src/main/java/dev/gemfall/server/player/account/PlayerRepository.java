package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.Problem;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

interface PlayerRepository extends JpaRepository<Player, UUID> {
    Optional<Player> findByNameKey(String nameKey);

    /** The lock is that of the player's wallet, so a change to an account waits for any purchase or win. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<Player> findLockedById(UUID id);

    /** For the staff's routes, which name the player. */
    default Player lock(UUID id) {
        return findLockedById(id).orElseThrow(Problem::noSuchPlayer);
    }

    @Query("SELECT id FROM Player WHERE bannedUntil <= :now")
    List<UUID> findServedBans(Instant now, Limit limit);
}
