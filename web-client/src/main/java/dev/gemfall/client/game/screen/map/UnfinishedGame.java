package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.OpenGame;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Status;

/** The player's open game of one mode, as {@code /me} lists it. It may not exist.
 *
 * @param replaced whether it is of a challenge whose place another has taken
 * @param streakAtStake the run of wins that starting another game would end, if the player has been told of runs
 */
record UnfinishedGame(OpenGame listed, boolean replaced, int streakAtStake) {
    static UnfinishedGame of(Profile me, String mode) {
        OpenGame game = Lists.first(me.openGames(), open -> open.mode().equals(mode));
        if (game == null) {
            return new UnfinishedGame(new OpenGame(), false, 0);
        }
        boolean showsStreak = game.begun() && NumbersByAsset.hasUnlockedStartingBonuses(me);
        return new UnfinishedGame(game, game.challengeOver(), showsStreak ? game.streak() : 0);
    }

    /** The day's challenge moves to another level when its own is retired. */
    UnfinishedGame besideChallengeOn(String level) {
        return new UnfinishedGame(
                listed, replaced || (isChallenge() && !listed.level().equals(level)), streakAtStake);
    }

    boolean isChallenge() {
        return listed.kind().equals(GameKinds.DAILY);
    }

    Route route() {
        return Route.play(listed.id());
    }

    /** What to ask for to get a game like it; empty if there is no such game any more. */
    String choice() {
        return replaced ? "" : listed.kind().equals(GameKinds.LISTED) ? listed.level() : listed.kind();
    }

    boolean isBeingPlayed() {
        return listed.status().equals(Status.PLAYING.word());
    }

    boolean isLost() {
        return listed.status().equals(Status.LOST.word());
    }

    /** Whether starting another game would give anything up. */
    boolean hasMoves() {
        return isBeingPlayed() && listed.begun();
    }

    /** Whether it is a game of that choice to go on with. One that has not begun comes again when it is started. */
    boolean isUnderWayIn(String choice) {
        return hasMoves() && choice().equals(choice);
    }

    /** Whether its only inputs are starting bonuses. */
    boolean holdsBonuses() {
        return isBeingPlayed() && !listed.begun() && listed.inputs() > 0;
    }

    /** Whether it is today's ranked try, and under way. */
    boolean ranks() {
        return hasMoves() && listed.unaided() && !listed.challengeOver();
    }

    /** The key of the words for what starting another game does to it. */
    String warning() {
        if (isChallenge()) {
            return ranks()
                    ? "challenge.abandons"
                    : listed.challengeOver() ? "challenge.abandonsEarlier" : "challenge.abandonsRepeat";
        }
        return "start.abandons";
    }
}
