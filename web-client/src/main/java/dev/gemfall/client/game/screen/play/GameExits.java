package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.screen.map.Chapter;
import dev.gemfall.client.game.shell.GameLauncher;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.RoomActions;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** The ways out of a game, other than to the map. */
public record GameExits(
        RequestFailures failures, PlayerApi api, Navigator navigator, GameLauncher games, RoomActions rooms) {
    void playAgain(OpenedGame opened) {
        if (opened.isCoOp()) {
            rooms.goOnFrom(opened.id());
            rooms.open(opened.choice());
        } else if (opened.isChallenge()) {
            // Its card says whether the next try ranks, which it does after midnight.
            navigator.replace(Route.level(GameKinds.DAILY));
        } else {
            startOver(opened);
        }
    }

    void startOver(OpenedGame opened) {
        if (opened.isTest()) {
            // The address stays the same, so the screen must go first.
            navigator.beginLoading();
            navigator.replace(Route.play(opened.id()));
        } else {
            games.start(opened.choice());
        }
    }

    void goOn(OpenedGame won) {
        if (won.isTest() || won.choice().equals(GameKinds.ENDLESS)) {
            startOver(won);
        } else if (won.isChallenge()) {
            navigator.replace(Route.ranks(GameKinds.DAILY));
        } else {
            api.allLevels(failures.orNotice(levels -> {
                rooms.goOnFrom(won.isCoOp() ? won.id() : null);
                navigator.replace(
                        routeAfter(won, Chapter.ofMode(levels, won.level().mode())));
            }));
        }
    }

    /** To the end of a chapter that is won for the first time, else to the next level, and after the last to the map. */
    private Route routeAfter(OpenedGame won, List<LevelSummary> levels) {
        boolean endsChapter = Lists.any(Chapter.split(levels), chapter -> chapter.isCompletedBy(won.choice()));
        if (endsChapter && won.level().stars() == 0) {
            return Route.chapter(won.choice());
        }
        int number = won.level().number();
        LevelSummary next = Lists.first(levels, level -> level.number() > number);
        return next == null ? navigator.map() : Route.level(next.id());
    }
}
