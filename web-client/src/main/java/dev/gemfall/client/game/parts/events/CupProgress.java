package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.shared.api.model.CupPrize;
import dev.gemfall.client.shared.api.model.CupStatus;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.skin.Translations;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a player stands in a cup. They have no place until their first ranked win. */
record CupProgress(@Nullable Integer place, int players, int points, List<CupPrize> prizes) {
    static CupProgress of(PlayerEvent event) {
        CupStatus cup = Objects.requireNonNullElse(event.cup(), new CupStatus());
        return new CupProgress(cup.place(), cup.players(), event.progress(), cup.prizes());
    }

    /** Of the prize that they would get if the cup ended now; -1 for none. */
    int prizeIndex() {
        for (int index = 0; index < prizes.size(); index++) {
            if (coversPlace(prizes.get(index)) && prizes.get(index).at() <= points) {
                return index;
            }
        }
        return -1;
    }

    String standing(Translations messages) {
        if (place == null) {
            return messages.text("cup.join");
        }
        return messages.text("cup.place", players, place, messages.text("cup.points", points));
    }

    /** What more points would bring at the same place. A player who is alone in their group plays for this. */
    String outlook(Translations messages) {
        if (place == null) {
            return messages.text("cup.join.how");
        }
        int current = prizeIndex();
        int missing = 0;
        for (CupPrize better : prizes.subList(0, current < 0 ? prizes.size() : current)) {
            if (coversPlace(better) && (missing == 0 || better.at() - points < missing)) {
                missing = better.at() - points;
            }
        }
        if (missing > 0) {
            return messages.text(current < 0 ? "cup.toPrize" : "cup.toBetter", missing);
        }
        return messages.text(current < 0 ? "cup.climb" : "cup.hold");
    }

    private boolean coversPlace(CupPrize prize) {
        return place != null && place <= prize.upTo();
    }
}
