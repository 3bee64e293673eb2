package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.client.shared.util.Lists;
import org.jspecify.annotations.Nullable;

/** What the server said when the map opened. */
public record MapData(Profile me, LevelMap levels) {
    /** Asks for the chapters around the level whose card a route opens, or else around the player's own. */
    public static ApiRequest<LevelMap> request(Route route, GameModes modes) {
        return LevelsRoutes.showMap(modeOf(route, modes), null, levelOf(route, modes));
    }

    /** A listed level's route does not tell, so for that it is the mode that the player is in. */
    static String modeOf(Route route, GameModes modes) {
        for (GameMode mode : modes.all()) {
            if (route.equals(mode.map()) || route.equals(Route.level(mode.specialKind()))) {
                return mode.name();
            }
        }
        return modes.current().name();
    }

    /** Null unless the route is that of a listed level's card. */
    static @Nullable String levelOf(Route route, GameModes modes) {
        boolean special = Lists.any(modes.all(), mode -> mode.specialKind().equals(route.id()));
        return route.screen().equals("level") && !special ? route.id() : null;
    }
}
