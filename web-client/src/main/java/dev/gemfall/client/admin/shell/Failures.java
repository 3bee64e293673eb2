package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** Interprets a response that is not a success. */
public final class Failures {
    private Failures() {}

    /** What went wrong, as a sentence. */
    public static String detail(ApiResponse<?> failure) {
        if (!failure.problem().detail().isEmpty()) {
            return failure.problem().detail();
        }
        return isLost(failure)
                ? "The server is not answering. Check the connection and try again."
                : "The server answered with status " + failure.status() + ".";
    }

    public static List<Fault> faults(ApiResponse<?> failure) {
        return FaultList.read(failure.problem().faults());
    }

    /** Nothing came from the game's server, though a proxy may have answered in its place. */
    static boolean isLost(ApiResponse<?> response) {
        return response.status() == Network.UNREACHABLE
                || (response.status() >= 500 && response.code().isEmpty());
    }

    static boolean needsSignIn(ApiResponse<?> response) {
        return response.code().equals("not_signed_in") || response.code().equals("admin_only");
    }
}
