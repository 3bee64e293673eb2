package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.screen.map.Chapter;
import dev.gemfall.client.game.shell.GameLauncher;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.RoomActions;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.booster.StartingBonus;
import java.util.List;
import java.util.Objects;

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
        } else if (hasBonusesToChoose(opened)) {
            navigator.replace(Route.level(opened.choice()));
        } else {
            startOver(opened, true);
        }
    }

    private boolean hasBonusesToChoose(OpenedGame opened) {
        NumbersByAsset stock = NumbersByAsset.boostersOf(Objects.requireNonNullElse(api.lastPlayer(), opened.me()));
        return opened.takesStartingBonuses() && Lists.any(StartingBonus.words(), bonus -> stock.of(bonus) > 0);
    }

    /** A game that is left before its first move gives its starting bonuses back, so the new one takes them over. */
    void startOver(OpenedGame opened, boolean moved) {
        if (opened.isTest()) {
            // The address stays the same, so the screen must go first.
            navigator.beginLoading();
            navigator.replace(Route.play(opened.id()));
        } else {
            games.start(opened.choice(), moved ? List.of() : games.bonuses().chosenFor(opened.id()));
        }
    }

    void goOn(OpenedGame won) {
        if (won.isTest() || won.choice().equals(GameKinds.ENDLESS)) {
            startOver(won, true);
        } else if (won.isChallenge()) {
            navigator.replace(Route.ranks(GameKinds.DAILY));
        } else {
            api.fetch(mapAround(won), failures.orNotice(around -> {
                rooms.goOnFrom(won.isCoOp() ? won.id() : null);
                navigator.replace(routeAfter(won, around));
            }));
        }
    }

    static ApiRequest<LevelMap> mapAround(OpenedGame won) {
        return LevelsRoutes.showMap(won.level().mode(), Math.max(1, won.level().number()), won.choice());
    }

    /** Whether the win is the first of a chapter's last level. */
    static boolean endsChapter(OpenedGame won, LevelMap map) {
        return won.level().stars() == 0
                && Lists.any(Chapter.allOf(map, false), chapter -> chapter.isCompletedBy(won.choice()));
    }

    /** To the end of a chapter that is won for the first time, else to the next level, and after the last to the map. */
    private Route routeAfter(OpenedGame won, LevelMap map) {
        if (endsChapter(won, map)) {
            return Route.chapter(won.choice());
        }
        for (Chapter chapter : Chapter.allOf(map, false)) {
            MapLevel next = chapter.level(map.around() + 1);
            if (next != null) {
                return Route.level(next.id());
            }
        }
        return navigator.map();
    }
}
