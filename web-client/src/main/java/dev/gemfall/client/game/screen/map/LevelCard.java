package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.screen.account.AccountForms;
import dev.gemfall.client.game.screen.panel.LockedBoosters;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.RoomEntry;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.GoalChip;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.lesson.LessonCellFinder;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.match.obstacle.Coin;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What a level asks, teaches and pays, before a game of it starts. */
final class LevelCard {
    private LevelCard() {}

    static Element ofLevel(App app, JsonValue level, JsonValue me, OpenGame open) {
        Element card = describe(app, level);
        String id = level.text("id");
        Level rules = Levels.read(level.raw("level"));
        addButtons(app, card, id, level.flag("unlocked"), open);
        card.find(".restart .price").setHidden(!me.flag("livesEnabled") || !rules.costsLife());
        if (level.flag("unlocked")
                && (rules.mode().equals(PoolLevel.MODE) || new LockedBoosters(me).opensAt(Input.EXTRA) == 0)) {
            offerLostGame(app, card, id, open, me.child("room"));
        }
        if (level.flag("unlocked") && rules.suitsCoOp()) {
            Element together = card.find(app.rooms.isGoingOn() ? ".regroup" : ".together");
            together.setHidden(false);
            card.find(".room-note").setHidden(!RoomEntry.isInOne(me));
            if (app.rooms.isGoingOn()) {
                card.find(".play").setAttribute("autofocus", null);
                card.find(".play").setText(app.text("room.alone"));
            }
            app.onClick(together, () -> app.rooms.open(id));
        }
        return card;
    }

    /** For somebody who has opened an invitation, and has no seat yet. */
    static Element ofInvitation(App app, String link, JsonValue invitation, JsonValue level, JsonValue me) {
        Element card = describe(app, level);
        List<String> names = new ArrayList<>();
        invitation.children("players").forEach(player -> names.add(player.text("name")));
        String obstacle = obstacleTo(invitation);
        card.find(".note")
                .setText(app.text(obstacle.isEmpty() ? "room.join.note" : obstacle, String.join(", ", names)));
        card.findAll(".to-ranks, .restart").forEach(button -> button.setHidden(true));
        card.find(".play").setHidden(!obstacle.isEmpty());
        card.find(".play").setText(app.text("room.join"));
        card.find(".watch").setHidden(false);
        card.find(".room-note").setHidden(!obstacle.isEmpty() || !RoomEntry.isInOne(me));
        if (me.flag("guest") && invitation.flag("open")) {
            offerLink(app, card, "title.signIn", () -> app.navigator.detour(AccountForms.SIGN_IN));
        }
        app.onClick(card.find(".play"), () -> app.rooms.join(link));
        app.onClick(card.find(".watch"), () -> app.navigator.go(Route.watch(link)));
        return card;
    }

    /** The key of the words for it; empty if there is none. */
    private static String obstacleTo(JsonValue invitation) {
        if (!invitation.flag("open")) {
            return "trouble.room_closed";
        }
        if (!invitation.flag("unlocked")) {
            return "room.locked";
        }
        return invitation.whole("freeSeats") == 0 ? "trouble.room_full" : "";
    }

    private static Element describe(App app, JsonValue level) {
        Element card = app.theme.build("start");
        card.find("h2").setText(app.text("level.number", level.whole("number")));
        card.find(".name").setText(Widgets.nameOf(app, level));
        Widgets.addStars(app, card.find(".stars"), level.whole("stars"));
        if (level.text("mode").equals(PoolLevel.MODE)) {
            describePool(app, card, level);
        } else {
            describeBoard(app, card, level, Levels.read(level.raw("level")).lessons());
            describePay(app, card, level);
        }

        return card;
    }

    static Element ofEndless(App app, JsonValue endless, JsonValue me, OpenGame open) {
        Element card = app.theme.build("start");
        card.find("h2").setText(app.text("kind.endless"));
        card.find(".lessons").setHidden(true);
        app.theme.addSprite(card.find(".stars"), "mode-pool", "figure");
        card.find(".limit").setText(app.text("start.endless"));
        card.find(".prize span").setText(app.text("pool.leftToday", endless.whole("coinsLeftToday")));
        addButtons(app, card, GameStarter.ENDLESS, endless.flag("unlocked"), open);
        card.find(".restart .price").setHidden(!me.flag("livesEnabled"));
        if (endless.flag("unlocked")) {
            offerLostGame(app, card, GameStarter.ENDLESS, open, me.child("room"));
        }
        return card;
    }

    static Element ofChallenge(App app, JsonValue challenge, OpenGame open) {
        Element card = app.theme.build("start");
        card.find("h2").setText(app.text("kind.daily"));
        card.find(".name").setText(Widgets.nameOf(app, challenge.child("level")));
        // It comes from anywhere in the campaign, so it explains what is on its board rather than what it introduces.
        describeBoard(app, card, challenge, LessonCellFinder.lessonsFor(MatchLevelReader.read(challenge.raw("level"))));
        card.find(".lessons").setAttribute("tabindex", "0");
        card.find(".lessons").setClass("all", true);
        card.find(".stars").setHidden(true);
        app.theme.showSprite(card.find(".prize img"), "podium");
        card.find(".prize span")
                .setText(app.text(
                        open.ranks()
                                ? "challenge.running"
                                : challenge.flag("attempted") ? "challenge.again" : "challenge.first"));
        addButtons(app, card, GameStarter.DAILY, true, open.besideChallengeOn(challenge.text("levelId")));
        return card;
    }

    private static void describePool(App app, Element card, JsonValue summary) {
        PoolLevel level = PoolLevel.read(summary.raw("level"));
        Element goal = app.theme.build("goal");
        app.theme.showSprite(goal.find("img"), "basket");
        goal.find("b").setText(app.text("start.objects", level.objects()));
        card.find(".goals").append(goal);
        card.find(".limit")
                .setText(level.isTimed() ? app.text("start.pool", level.seconds()) : app.text("start.noTime"));
        boolean teaches = level.type() == PoolLevel.Type.ONBOARDING;
        card.find(".lessons").setHidden(!teaches);
        card.find(".stars").setHidden(teaches && summary.whole("stars") == 0);
        if (teaches) {
            List<String> twins = List.of("object-strawberry", "object-strawberry");
            Widgets.addLesson(app, card.find(".lessons"), twins, app.text("help.twins"), app.text("help.twins.text"));
        }
        int paid = summary.whole("bestPayout");
        String firstWin = level.isTimed() ? "start.goldAndStars" : "start.gold";
        card.find(".prize span").setText(paid > 0 ? app.text("start.goldBeyond", paid) : app.text(firstWin));
    }

    private static void describeBoard(App app, Element card, JsonValue level, List<String> lessons) {
        MatchGame preview =
                MatchGame.start(MatchLevelReader.read(level.raw("level")), 1, Stakes.PRACTICE, new ArrayList<>());
        GoalChip.addAll(app, card.find(".goals"), preview);
        card.find(".limit").setText(limit(app, preview));

        lessons.forEach(lesson -> Widgets.addLesson(app, card.find(".lessons"), lesson));
        card.find(".lessons").setHidden(lessons.isEmpty());
        card.find(".stars").setHidden(!lessons.isEmpty() && level.whole("stars") == 0);
    }

    private static void describePay(App app, Element card, JsonValue level) {
        List<?> pays = level.values("pays");
        int most = pays.isEmpty() ? 0 : Objects.requireNonNullElse(Numbers.whole(pays.get(pays.size() - 1)), 0);
        boolean hasCoins = false;
        for (Kind kind : MatchLevelReader.read(level.raw("level")).kinds()) {
            hasCoins |= Coin.GOAL.equals(kind.goal());
        }
        card.find(".prize span")
                .setText(app.text((most > 0 ? "start.pays" : "start.paidInFull") + (hasCoins ? ".coins" : ""), most));
    }

    private static String limit(App app, MatchGame game) {
        int seconds = game.level().goals().seconds();
        int moves = game.position().limit().movesLeft();
        if (seconds > 0) {
            return app.text("start.seconds", seconds);
        }
        return moves < 0 ? app.text("start.noLimit") : app.text("start.moves", moves);
    }

    private static void addButtons(App app, Element card, String id, boolean unlocked, OpenGame open) {
        // Starting a game that has no move gives it again, so only one with moves needs a word or a button.
        boolean resumes = open.hasMoves() && open.choice().equals(id);
        boolean givesUp = open.hasMoves() && !resumes && unlocked;
        card.find(".note").setText(app.text(unlocked ? open.warning() : "start.locked"));
        card.find(".note").setHidden(unlocked && !givesUp);
        if (givesUp) {
            offerGame(app, card, "start.back", open.route());
        }
        card.find(".to-ranks").setHidden(id.equals(GameStarter.ENDLESS));
        app.onClick(card.find(".to-ranks"), () -> app.navigator.go(Route.ranks(id)));
        Element play = card.find(".play");
        Element restart = card.find(".restart");
        play.setHidden(!unlocked);
        restart.setHidden(!resumes || open.ranks());
        app.onClick(restart, () -> app.games.start(id));
        if (resumes) {
            play.setText(app.text("action.continue"));
            app.onClick(play, () -> app.navigator.replace(open.route()));
        } else {
            app.onClick(play, () -> app.games.start(id));
        }
    }

    /** An extra can still reopen it. */
    private static void offerLostGame(App app, Element card, String id, OpenGame open, JsonValue room) {
        if (open.isLost() && open.choice().equals(id)) {
            offerGame(app, card, "start.lost", open.route());
        } else if (!open.hasMoves()
                && room.text("status").equals(Status.LOST.word())
                && room.text("level").equals(id)) {
            offerGame(app, card, "start.lost", Route.play(room.text("game")));
        } else if (open.isLost() && !open.isChallenge()) {
            card.find(".note").setHidden(false);
            card.find(".note").setText(app.text("start.endsLost"));
            offerGame(app, card, "start.back", open.route());
        }
    }

    private static void offerGame(App app, Element card, String words, Route game) {
        offerLink(app, card, words, () -> app.navigator.replace(game));
    }

    private static void offerLink(App app, Element card, String words, Runnable action) {
        card.find(".links").setHidden(false);
        card.find(".links button").setText(app.text(words));
        app.onClick(card.find(".links button"), action);
    }
}
