package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.sync.OfflineGameStore;

/** Loads everything anew when somebody has signed in or out. */
public record PlayerChangeReloader(
        Navigator navigator, OfflineGameStore offlineGames, PendingRecoveryCode recoveryCode) {
    /** Leads back to what the player came for. */
    public void signedIn() {
        Route back = navigator.takeReturnRoute(Route.HOME);
        // Only the map shows a new recovery code.
        startOver(!recoveryCode.isWaiting() || back.isOnMap() ? back : Route.HOME);
    }

    /** {@code newCode} is empty unless the server has made a recovery code. */
    void signedInWith(String newCode) {
        if (!newCode.isEmpty()) {
            recoveryCode.receive(newCode);
        }
        signedIn();
    }

    void signedOut() {
        recoveryCode.clear();
        navigator.takeReturnRoute(Route.HOME);
        startOver(Route.HOME);
    }

    private void startOver(Route route) {
        offlineGames.keepOnlyOf("");
        navigator.beginLoading();
        navigator.replace(route);
    }
}
