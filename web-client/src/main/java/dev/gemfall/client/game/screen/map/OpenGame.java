package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Status;

/** The player's open game of one mode, as {@code /me} lists it. It may not exist.
 *
 * @param replaced whether it is of a challenge whose place another has taken
 */
record OpenGame(JsonValue listed, boolean replaced) {
    static OpenGame of(JsonValue me, String mode) {
        for (JsonValue game : me.children("openGames")) {
            if (game.text("mode").equals(mode)) {
                return new OpenGame(game, game.flag("challengeOver"));
            }
        }
        return new OpenGame(new JsonValue(null), false);
    }

    /** The day's challenge moves to another level when its own is retired. */
    OpenGame besideChallengeOn(String level) {
        return new OpenGame(
                listed, replaced || (isChallenge() && !listed.text("level").equals(level)));
    }

    boolean isChallenge() {
        return listed.text("kind").equals(GameStarter.DAILY);
    }

    Route route() {
        return Route.play(listed.text("id"));
    }

    /** What to ask for to get a game like it; empty if there is no such game any more. */
    String choice() {
        return replaced ? "" : listed.text(listed.text("kind").equals("listed") ? "level" : "kind");
    }

    boolean isBeingPlayed() {
        return listed.text("status").equals(Status.PLAYING.word());
    }

    boolean isLost() {
        return listed.text("status").equals(Status.LOST.word());
    }

    /** Whether starting another game would give anything up. */
    boolean hasMoves() {
        return isBeingPlayed() && listed.whole("inputs") > 0;
    }

    /** Whether it is today's ranked try, and under way. */
    boolean ranks() {
        return hasMoves() && listed.flag("unaided") && !listed.flag("challengeOver");
    }

    /** The key of the words for what starting another game does to it. */
    String warning() {
        if (isChallenge()) {
            return ranks()
                    ? "challenge.abandons"
                    : listed.flag("challengeOver") ? "challenge.abandonsEarlier" : "challenge.abandonsRepeat";
        }
        return "start.abandons";
    }
}
