package dev.gemfall.client.embed;

import dev.gemfall.client.embed.LevelAttribute.Effect;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The properties that a script has changed while a game is under way, until the game has followed them. A change either
 * starts a new game at once, or is deferred until the board is still and the game can go on under the new rules.
 */
final class PendingAttributeChanges {
    /** Changed since the attributes last made a valid level. */
    private final List<LevelAttribute> changed = new ArrayList<>();

    private final List<LevelAttribute> deferred = new ArrayList<>();
    /** The level's {@code moves} when the game started, without any that were earned since. */
    private int movesAtStart;

    void add(LevelAttribute property) {
        changed.add(property);
    }

    List<String> deferredKeys() {
        return Lists.map(deferred, LevelAttribute::key);
    }

    /** A game has started that has all of these settings. */
    void reset(MatchLevel settings) {
        changed.clear();
        deferred.clear();
        movesAtStart = settings.goals().moves();
    }

    /** A timed game cannot go on under other rules, since its clock would start again. */
    boolean needNewGame(MatchLevel settings) {
        boolean timed = settings.goals().seconds() > 0;
        return asksForDeal(settings) || anyHas(Effect.NEW_GAME) || (timed && anyHas(Effect.RULES));
    }

    PracticeGame newGame(Map<String, Object> level, MatchLevel settings) {
        Map<String, Object> next = new LinkedHashMap<>(level);
        if (changed.contains(LevelAttribute.TILES)) {
            // Scripts read deal as false once a game has begun, so new tiles stay as painted unless it is set again.
            next.put(LevelAttribute.DEAL.key(), asksForDeal(settings));
        }
        return PracticeGame.fresh(next);
    }

    /** Shows changed counts at once, and leaves the changes to the rules for {@link #continueGame}. */
    void defer(MatchLevel settings, ShownCounts counts) {
        changed.removeIf(property -> property.effect() == Effect.LOOK);
        changed.forEach(property -> counts.set(property, settings.saved()));
        deferred.addAll(changed);
        changed.clear();
    }

    /** Whether there are deferred changes, and no move is being shown that they would cut short. */
    boolean canContinue(EmbeddedBoardView view) {
        return !deferred.isEmpty() && (!view.isBusy() || view.round.isUntouched());
    }

    /** The game under the changed rules, or a new one if its board does not suit them. */
    PracticeGame continueGame(Map<String, Object> level, MatchLevel settings, EmbeddedBoardView view) {
        PracticeGame game = view.round;
        try {
            return game.isUntouched()
                    ? game.withChanged(deferred, level)
                    : game.continuedUnder(withEarnedMoves(level, settings, game), view.tally);
        } catch (BadDocument boardDoesNotFit) {
            return PracticeGame.fresh(level);
        }
    }

    private boolean asksForDeal(MatchLevel settings) {
        return changed.contains(LevelAttribute.DEAL) && settings.rules().deal();
    }

    private boolean anyHas(Effect effect) {
        return Lists.any(changed, property -> property.effect() == effect);
    }

    /** The player keeps the extra moves that were earned in play. */
    private Map<String, Object> withEarnedMoves(Map<String, Object> level, MatchLevel settings, PracticeGame game) {
        MoveOrTimeLimit limit = game.game().position().limit();
        int earned = limit.movesLeft() > 0 ? limit.movesLeft() + limit.swaps() - movesAtStart : 0;
        Map<String, Object> extended = new LinkedHashMap<>(level);
        if (earned > 0 && settings.goals().moves() > 0) {
            extended.put(
                    MatchKeys.MOVES.name(), Numbers.cappedSum(settings.goals().moves(), earned));
        }
        return extended;
    }
}
