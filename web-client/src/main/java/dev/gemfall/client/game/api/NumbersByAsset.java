package dev.gemfall.client.game.api;

import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/** One of the API's maps from assets to numbers, such as contents or a player's boosters. */
public record NumbersByAsset(JsonValue json) {
    public static final NumbersByAsset NONE = new NumbersByAsset(new JsonValue(null));

    public static NumbersByAsset boostersOf(Profile me) {
        return new NumbersByAsset(me.boosters());
    }

    /** For each booster that the campaign has yet to teach, and so does not offer, the number of the level that will. */
    public static NumbersByAsset lockedUntil(Profile me) {
        return new NumbersByAsset(me.taughtLater());
    }

    public List<String> assets() {
        return json.keys();
    }

    /** Zero for an asset that is not listed. */
    public int of(String asset) {
        return json.whole(asset);
    }

    public NumbersByAsset withOneLess(String asset) {
        return new NumbersByAsset(json.with(asset, Math.max(0, of(asset) - 1)));
    }
}
