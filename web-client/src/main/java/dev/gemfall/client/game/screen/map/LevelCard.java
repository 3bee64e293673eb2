package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.shell.GameLauncher;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RoomActions;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.BoardLevelCardContent;
import dev.gemfall.client.game.widget.DifficultyMark;
import dev.gemfall.client.game.widget.StreakMeter;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.DailyChallenge;
import dev.gemfall.client.shared.api.model.Endless;
import dev.gemfall.client.shared.api.model.Invitation;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.OpenRoom;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.SeatedPlayer;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Status;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a level asks, teaches and pays, before a game of it starts. */
public record LevelCard(
        Ui ui,
        Navigator navigator,
        GameModes modes,
        GameLauncher games,
        RoomActions rooms,
        StartingBonusPicker bonuses) {

    Element ofLevel(LevelDetail level, Profile me, UnfinishedGame open, HeldBonuses held) {
        Element card = describe(level);
        String id = level.id();
        Level rules = Levels.readStored(level.level().tree());
        boolean starts = level.unlocked() && !open.isUnderWayIn(id);
        addButtons(card, id, level.unlocked(), open, starts ? bonuses.addTo(card, level, me, held) : List::of);
        card.find(".restart .price").setHidden(!me.livesEnabled() || !rules.costsLife() || !open.hasMoves());
        if (level.unlocked() && modes.named(level.mode()).offersExtra(me)) {
            offerLostGame(card, id, open, me.room());
        }
        if (level.unlocked() && rules.suitsCoOp()) {
            Element together = card.find(rooms.isGoingOn() ? ".regroup" : ".together");
            together.setHidden(false);
            card.find(".room-note").setHidden(!RoomActions.isInOne(me));
            if (rooms.isGoingOn()) {
                card.find(".play").setAttribute("autofocus", null);
                card.find(".play").setText(ui.text("room.alone"));
            }
            ui.onClick(together, () -> rooms.open(id));
        }
        return card;
    }

    /** For somebody who has opened an invitation, and has no seat yet. */
    Element ofInvitation(String link, Invitation invitation, LevelDetail level, Profile me) {
        Element card = describe(level);
        List<String> names = Lists.map(invitation.players(), SeatedPlayer::name);
        String obstacle = obstacleTo(invitation);
        String terms = me.unlimitedLivesFor() == null ? "room.join.note" : "room.join.free";
        card.find(".note").setText(ui.text(obstacle.isEmpty() ? terms : obstacle, String.join(", ", names)));
        card.findAll(".to-ranks, .restart").forEach(button -> button.setHidden(true));
        card.find(".play").setHidden(!obstacle.isEmpty());
        card.find(".play").setText(ui.text("room.join"));
        card.find(".watch").setHidden(false);
        card.find(".room-note").setHidden(!obstacle.isEmpty() || !RoomActions.isInOne(me));
        if (me.guest() && invitation.open()) {
            offerLink(card, "title.signIn", () -> navigator.goAndReturnLater(Route.SIGN_IN));
        }
        ui.onClick(card.find(".play"), () -> rooms.join(link));
        ui.onClick(card.find(".watch"), () -> navigator.go(Route.watch(link)));
        return card;
    }

    /** The key of the words for it; empty if there is none. */
    private static String obstacleTo(Invitation invitation) {
        if (!invitation.open()) {
            return "trouble.room_closed";
        }
        if (!invitation.unlocked()) {
            return "room.locked";
        }
        return invitation.freeSeats() == 0 ? "trouble.room_full" : "";
    }

    private Element describe(LevelDetail level) {
        Element card = ui.build("start");
        card.find("h2").setText(ui.text("level.number", level.number()));
        card.find(".name").setText(level.name());
        Widgets.addStars(ui, card.find(".stars"), level.stars());
        modes.named(level.mode()).describe(card, level);
        DifficultyMark.show(ui, card, level.difficulty());
        if (level.difficultyPay() > 0) {
            card.find(".difficulty").add("span").setText(ui.text("difficulty.pays", level.difficultyPay()));
        }
        return card;
    }

    Element ofEndless(Endless endless, Profile me, UnfinishedGame open) {
        Element card = ui.build("start");
        card.find("h2").setText(ui.text("kind.endless"));
        card.find(".lessons").setHidden(true);
        ui.theme().addSprite(card.find(".stars"), "mode-pool", "figure");
        card.find(".limit").setText(ui.text("start.endless"));
        card.find(".prize span").setText(ui.text("pool.leftToday", endless.coinsLeftToday()));
        addButtons(card, GameKinds.ENDLESS, endless.unlocked(), open, List::of);
        card.find(".restart .price").setHidden(!me.livesEnabled());
        if (endless.unlocked()) {
            offerLostGame(card, GameKinds.ENDLESS, open, me.room());
        }
        return card;
    }

    Element ofChallenge(DailyChallenge challenge, UnfinishedGame open) {
        Element card = ui.build("start");
        card.find("h2").setText(ui.text("kind.daily"));
        BoardLevelCardContent.describeChallenge(ui, card, challenge);
        card.find(".lessons").setAttribute("tabindex", "0");
        card.find(".lessons").setClass("all", true);
        card.find(".stars").setHidden(true);
        ui.theme().showSprite(card.find(".prize img"), "podium");
        String attempt = challenge.attempted() ? "challenge.again" : "challenge.first";
        card.find(".prize span").setText(ui.text(open.ranks() ? "challenge.running" : attempt));
        addButtons(card, GameKinds.DAILY, true, open.besideChallengeOn(challenge.levelId()), List::of);
        return card;
    }

    private void addButtons(
            Element card, String id, boolean unlocked, UnfinishedGame open, Supplier<List<String>> startingBonuses) {
        boolean resumes = open.isUnderWayIn(id);
        boolean givesUp = open.hasMoves() && !resumes && unlocked;
        String locked = id.equals(GameKinds.ENDLESS) ? "start.lockedEndless" : "start.locked";
        card.find(".note").setText(ui.text(unlocked ? open.warning() : locked));
        card.find(".note").setHidden(unlocked && !givesUp);
        StreakMeter.warn(ui, card, resumes ? "streak.restart" : "streak.givenUp", unlocked ? open.streakAtStake() : 0);
        if (givesUp) {
            offerGame(card, "start.back", open.route());
        }
        card.find(".to-ranks").setHidden(id.equals(GameKinds.ENDLESS));
        ui.onClick(card.find(".to-ranks"), () -> navigator.go(Route.ranks(id)));
        Element play = card.find(".play");
        Element restart = card.find(".restart");
        play.setHidden(!unlocked);
        restart.setHidden(!resumes || open.ranks());
        Runnable start = () -> games.start(id, startingBonuses.get(), bonuses::forgetChoice);
        ui.onClick(restart, start);
        if (resumes) {
            play.setText(ui.text("action.continue"));
            ui.onClick(play, () -> navigator.replace(open.route()));
        } else {
            ui.onClick(play, start);
        }
    }

    /** An extra can still reopen it. */
    private void offerLostGame(Element card, String id, UnfinishedGame open, @Nullable OpenRoom room) {
        if (open.isLost() && open.choice().equals(id)) {
            offerGame(card, "start.lost", open.route());
        } else if (!open.hasMoves()
                && room != null
                && room.status().equals(Status.LOST.word())
                && room.level().equals(id)) {
            offerGame(card, "start.lost", Route.play(room.game()));
        } else if (open.isLost() && !open.isChallenge()) {
            card.find(".note").setHidden(false);
            card.find(".note").setText(ui.text("start.endsLost"));
            offerGame(card, "start.back", open.route());
        }
    }

    private void offerGame(Element card, String words, Route game) {
        offerLink(card, words, () -> navigator.replace(game));
    }

    private void offerLink(Element card, String words, Runnable action) {
        card.find(".links").setHidden(false);
        card.find(".links button").setText(ui.text(words));
        ui.onClick(card.find(".links button"), action);
    }
}
