package dev.gemfall.client.embed;

import dev.gemfall.client.embed.Property.Effect;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out which round follows when a script changes the settings of one that is under way. */
final class Amendments {
    /** Set since the attributes last made a good level. */
    private final List<Property> unread = new ArrayList<>();

    /** Changes to the rules, which wait until the board is still. */
    private final List<Property> waiting = new ArrayList<>();

    /** The limit on moves that was set when the round began. */
    private int movesSet;

    void add(Property property) {
        unread.add(property);
    }

    List<String> waitingKeys() {
        List<String> keys = new ArrayList<>();
        waiting.forEach(property -> keys.add(property.key()));
        return keys;
    }

    /** A round has begun that has all of these settings. */
    void began(MatchLevel settings) {
        unread.clear();
        waiting.clear();
        movesSet = settings.goals().moves();
    }

    /** The new game that the changes ask for, if any. Otherwise the counts are set, and the rules left waiting. */
    @Nullable
    PracticeGame read(Map<String, Object> level, MatchLevel settings, ShownCounts tally) {
        boolean dealAsked = unread.contains(Property.DEAL) && settings.rules().deal();
        boolean timed = settings.goals().seconds() > 0;
        for (Property property : unread) {
            if (dealAsked || property.effect() == Effect.NEW_GAME || (timed && property.effect() == Effect.RULES)) {
                Map<String, Object> next = new LinkedHashMap<>(level);
                if (unread.contains(Property.TILES)) {
                    // The first deal has unticked itself, so these gems stay as painted.
                    next.put(Property.DEAL.key(), dealAsked);
                }
                return PracticeGame.fresh(next);
            }
        }
        unread.removeIf(property -> property.effect() == Effect.LOOK);
        unread.forEach(count -> tally.set(count, settings.saved()));
        waiting.addAll(unread);
        unread.clear();
        return null;
    }

    /** The round that goes on under the changed rules, once there are any and the board can take them. */
    @Nullable
    PracticeGame carryOn(Map<String, Object> level, MatchLevel settings, EmbeddedBoardView showing) {
        PracticeGame round = showing.round();
        if (waiting.isEmpty() || (showing.isBusy() && !round.isUntouched())) {
            return null;
        }
        try {
            return round.isUntouched()
                    ? round.amended(waiting, level)
                    : round.carriedOn(withGrantedMoves(level, settings, round), showing.tally());
        } catch (BadDocument boardDoesNotFit) {
            return PracticeGame.fresh(level);
        }
    }

    private Map<String, Object> withGrantedMoves(Map<String, Object> level, MatchLevel settings, PracticeGame round) {
        MoveOrTimeLimit limit = round.game().position().limit();
        int granted = limit.movesLeft() > 0 ? limit.movesLeft() + limit.swaps() - movesSet : 0;
        Map<String, Object> extended = new LinkedHashMap<>(level);
        if (granted > 0 && settings.goals().moves() > 0) {
            extended.put("moves", Numbers.cappedSum(settings.goals().moves(), granted));
        }
        return extended;
    }
}
