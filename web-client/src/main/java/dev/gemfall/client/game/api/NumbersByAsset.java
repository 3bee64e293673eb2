package dev.gemfall.client.game.api;

import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.booster.StartingBonus;
import java.util.List;

/** One of the API's maps from assets to numbers, such as contents or a player's boosters. */
public record NumbersByAsset(JsonValue json) {
    public static final NumbersByAsset NONE = new NumbersByAsset(new JsonValue(null));

    public static NumbersByAsset boostersOf(Profile me) {
        return new NumbersByAsset(me.boosters());
    }

    /**
     * For each booster that the campaign has yet to teach, and so does not offer, the number of the level that will. The
     * starting bonuses come together, once the last of them is taught.
     */
    public static NumbersByAsset lockedUntil(Profile me) {
        JsonValue levels = me.taughtLater();
        int last = lastBonusLesson(me);
        for (String bonus : StartingBonus.words()) {
            levels = levels.with(bonus, last);
        }
        return new NumbersByAsset(levels);
    }

    /** Until then nothing offers, gives or promises a starting bonus. */
    public static boolean hasUnlockedStartingBonuses(Profile me) {
        return lastBonusLesson(me) == 0;
    }

    private static int lastBonusLesson(Profile me) {
        int last = 0;
        for (String lesson : StartingBonus.lessons()) {
            last = Math.max(last, me.taughtLater().whole(lesson));
        }
        return last;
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
