package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.SkinUpdater;
import dev.gemfall.client.game.shell.UnsentInputsGate;

/** Hands a route to its loader, once the server has the player's moves and the skin is current. */
record RouteLoader(
        UnsentInputsGate unsent,
        SkinUpdater skin,
        FreePlayLoader freePlay,
        OpenGameLoader games,
        SignedInLoader others) {
    void load(Route route) {
        String id = route.id();
        if (route.equals(Route.FREE)) {
            freePlay.resume();
        } else if (route.isPlay()) {
            games.offline().openIfServerIsSlow(id);
            unsent.whenSent(
                    () -> skin.whenCurrent(() -> games.load(id)),
                    () -> games.offline().open(id));
        } else {
            unsent.whenSent(() -> skin.whenCurrent(() -> others.load(route)), () -> false);
        }
    }
}
