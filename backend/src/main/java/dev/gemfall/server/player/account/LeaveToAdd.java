package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.request.Caller;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A player's confirmation that they want another way to sign in. It is stored with the one attempt for which it was given,
 * so that nothing is left of an abandoned attempt for the next person at the device to use.
 *
 * @param tokenHash of the only token that can use it
 * @param passwordStamp changes with the password; null for a guest, who has confirmed nothing
 */
public record LeaveToAdd(String tokenHash, @Nullable String passwordStamp) {
    static LeaveToAdd of(Caller caller, Player confirmed) {
        return new LeaveToAdd(caller.tokenHash(), confirmed.account().guest() ? null : stampOf(confirmed));
    }

    public boolean wasGivenTo(@Nullable Caller caller) {
        return caller != null && tokenHash.equals(caller.tokenHash());
    }

    /** Whether the caller, who is this player, may be given a way to sign in. A guest needs no leave. */
    static boolean allows(@Nullable LeaveToAdd leave, Caller caller, Player player) {
        return player.account().guest()
                || (leave != null && leave.wasGivenTo(caller) && stampOf(player).equals(leave.passwordStamp()));
    }

    private static String stampOf(Player player) {
        return Secrets.sha256(Objects.requireNonNullElse(player.passwordHash(), ""));
    }
}
