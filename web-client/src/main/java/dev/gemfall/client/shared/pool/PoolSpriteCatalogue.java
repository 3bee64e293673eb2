package dev.gemfall.client.shared.pool;

import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.ArrayList;
import java.util.List;

/** The sprites and names of a pool's objects. */
public final class PoolSpriteCatalogue {
    private static final List<String> FIXED = List.of(
            "pool",
            "fx-shadow",
            "fx-ring",
            "fx-cursor",
            "fx-target",
            "fx-burst",
            "fx-puff",
            "sparkle",
            "hand",
            Skin.STAND_IN);

    private PoolSpriteCatalogue() {}

    public static List<String> neededBy(PlayablePoolLevel rules, Skin skin) {
        List<String> sprites = new ArrayList<>(FIXED);
        for (ObjectSet set : rules.sets()) {
            set.tiers().subList(0, rules.tiers()).forEach(picture -> sprites.add(skin.orStandIn(picture)));
        }
        return sprites;
    }

    static String picture(PlayablePoolLevel rules, Ball ball) {
        return rules.sets().get(ball.set()).tiers().get(ball.tier());
    }

    static String name(PlayablePoolLevel rules, Ball ball, Translations messages) {
        String picture = picture(rules, ball);
        String set = rules.sets().get(ball.set()).name();
        return messages.has(picture) ? messages.text(picture) : messages.text("pool.object", ball.tier() + 1, set);
    }
}
