package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.access.Role;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity
class Player {
    /** The user that {@link AdminAccountSetup} keeps. */
    static final String BUILT_IN_ADMIN = "admin";

    static final int FACES = 12;

    private static final Duration AFTER_A_RESET = Duration.ofDays(7);

    @Id
    @GeneratedValue
    private UUID id;

    private String name;
    private @Nullable String nameKey;
    private @Nullable String passwordHash;
    private @Nullable String recoveryHash;

    @Enumerated(EnumType.STRING)
    private @Nullable Role role;

    private Instant createdAt;
    private @Nullable String banned;
    private @Nullable Instant bannedUntil;
    private boolean openedBySupport;
    private @Nullable Instant resetAt;
    private @Nullable Short face;

    /** For JPA. */
    protected Player() {}

    @SuppressWarnings("NullAway.Init") // JPA sets the id.
    private Player(String name, Instant createdAt) {
        this.name = name;
        this.createdAt = createdAt;
    }

    static Player guest(String name, Instant now) {
        return new Player(name, now);
    }

    static Player admin(String passwordHash, Instant now) {
        Player player = new Player(BUILT_IN_ADMIN, now);
        player.register(PlayerName.of(BUILT_IN_ADMIN), passwordHash);
        player.role = Role.ADMIN;
        return player;
    }

    UUID id() {
        return id;
    }

    @Nullable
    String passwordHash() {
        return passwordHash;
    }

    void register(PlayerName chosen, @Nullable String newPasswordHash) {
        if (nameKey != null) {
            throw new Problem(ErrorCode.ALREADY_REGISTERED, "You are registered already, as " + name + ".");
        }
        name = chosen.shown();
        nameKey = chosen.key();
        passwordHash = newPasswordHash;
    }

    void rename(PlayerName chosen) {
        requireRegistered();
        refuseIfBuiltIn();
        name = chosen.shown();
        nameKey = chosen.key();
    }

    void chooseFace(int chosen) {
        face = (short) chosen;
    }

    void changePassword(String newHash) {
        requireRegistered();
        passwordHash = newHash;
    }

    /** Tells whether they had one. */
    boolean dropPassword() {
        refuseIfBuiltIn();
        boolean had = passwordHash != null;
        passwordHash = null;
        return had;
    }

    /** Or a ban could be shed with the account, and a member of the staff be deleted by one tap. */
    boolean mayGiveUpASignInMethod() {
        return role == null && banned == null;
    }

    /** The earlier one stops working. */
    RecoveryCode newRecoveryCode() {
        requireRegistered();
        RecoveryCode code = RecoveryCode.generate();
        recoveryHash = code.hash();
        return code;
    }

    boolean accepts(RecoveryCode code) {
        return code.hash().equals(recoveryHash);
    }

    void resetPassword(Caller staff, String newHash, Instant now) {
        refuseIfBuiltIn();
        takeBack(newHash);
        resetAt = now;
        openedBySupport = !staff.may(Permission.ADMINISTER);
    }

    /** Then a change of the password is the player's taking over from whoever has reset it. */
    boolean wasJustReset(Instant now) {
        return resetAt != null && now.isBefore(resetAt.plus(AFTER_A_RESET));
    }

    void noteLinkFrom(Caller staff) {
        openedBySupport |= !staff.may(Permission.ADMINISTER);
    }

    /** The recovery code stops working too, since whoever had the account may have it. */
    void takeBack(String newHash) {
        changePassword(newHash);
        recoveryHash = null;
    }

    void ban(String reason, @Nullable Instant until) {
        if (role != null) {
            throw new Problem(ErrorCode.IS_AN_ADMIN, "A member of the staff cannot be banned. Take the role first.");
        }
        banned = reason;
        bannedUntil = until;
    }

    void liftBan() {
        banned = null;
        bannedUntil = null;
    }

    boolean hasServedBan(Instant now) {
        return banned != null && banAt(now).isEmpty();
    }

    Optional<Ban> banAt(Instant now) {
        return Ban.of(id, banned, bannedUntil).filter(ban -> ban.isInForceAt(now));
    }

    /** Null makes them an ordinary player. */
    void giveRole(@Nullable Role given) {
        if (given != Role.ADMIN) {
            refuseIfBuiltIn();
        }
        if (given != null) {
            requireRegistered();
            if (banned != null) {
                throw new Problem(ErrorCode.IS_BANNED, "Lift the player's ban first.");
            }
            if (openedBySupport) {
                throw new Problem(
                        ErrorCode.OPENED_BY_SUPPORT,
                        "Support has had a way into this account, and may still have it. Reset its password yourself first.");
            }
        }
        role = given;
    }

    void refuseIfBuiltIn() {
        if (BUILT_IN_ADMIN.equals(nameKey)) {
            throw new Problem(
                    ErrorCode.BUILT_IN_ADMIN,
                    "The user admin stays as it is, and only the operator sets its password anew.");
        }
    }

    private void requireRegistered() {
        if (nameKey == null) {
            throw new Problem(
                    ErrorCode.NOT_REGISTERED, "A guest has no name or password of their own until they register.");
        }
    }

    Account account() {
        return new Account(id, name, nameKey == null, role == Role.ADMIN, role, createdAt, shownFace());
    }

    /** The view {@code player_summary} picks the same for a player who has not chosen. */
    private int shownFace() {
        return face == null ? 1 + (int) (id.getLeastSignificantBits() & 0xff) % FACES : face;
    }
}
