package dev.gemfall.client.screen;

import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.match.Looks;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fetches all that the play screen needs, and rebuilds the game from the server's record of it. */
final class GameLoader {
    /** The HUD and the panels must be able to show these after the connection has gone. */
    private static final List<String> INTERFACE_SPRITES = List.of(
            "icon-pause",
            "icon-hint",
            "icon-close",
            "icon-restart",
            "icon-map",
            "icon-sound",
            "icon-music",
            "coin",
            "star",
            "star-empty",
            "trophy",
            "wilted",
            "cloud-off",
            "hammer",
            "vacuum",
            "roller",
            "dice",
            "extra");

    /**
     * A game that is ready to show.
     *
     * @param opening the events that lead to it as it stands
     * @param fresh whether no input has been made yet
     */
    record Loaded(String id, Doc level, Doc boosters, MatchGame game, List<MatchEvent> opening, boolean fresh) {}

    private final App app;

    GameLoader(App app) {
        this.app = app;
    }

    void load(String id) {
        app.server.game(
                id,
                app.orTrouble(stored -> app.server.level(
                        stored.text("levelId"),
                        app.orTrouble(level ->
                                app.server.me(app.orTrouble(me -> open(stored, level, me.child("boosters"))))))));
    }

    private void open(Doc stored, Doc level, Doc boosters) {
        List<MatchEvent> start = new ArrayList<>();
        MatchGame game = rebuild(stored, start);
        if (game == null) {
            app.navigator.show(TroubleScreen.retrying(app, "outdated", app.platform.page()::reload));
            return;
        }
        if (!stored.flag("open") && !game.status().isFinal()) {
            // Back leads here after starting over.
            app.navigator.replace(Route.MAP);
            return;
        }
        boolean fresh = stored.whole("sequence") == 0;
        Loaded loaded =
                new Loaded(stored.text("id"), level, boosters, game, fresh ? start : BoardView.asItStands(game), fresh);
        app.platform.page().preload(picturesFor(game.level()), app.navigator.whileHere(complete -> {
            if (complete) {
                app.outbox.open(loaded.id(), stored.whole("sequence"));
                app.navigator.show(new PlayScreen(app, loaded));
            } else {
                app.navigator.show(TroubleScreen.retrying(app, "offline", app.navigator::refresh));
            }
        }));
    }

    private List<String> picturesFor(MatchLevel level) {
        List<String> sprites = Looks.neededBy(level, app.theme.skin());
        level.goals().collect().forEach(goal -> sprites.add(Looks.ofGoal(goal, level)));
        sprites.addAll(INTERFACE_SPRITES);
        sprites.replaceAll(app.theme.skin()::spriteUrl);
        return sprites;
    }

    /** Null if this page's rules are not the server's, as when it was loaded before an upgrade. */
    private static @Nullable MatchGame rebuild(Doc stored, List<MatchEvent> start) {
        try {
            MatchGame game = MatchGame.start(
                    MatchLevelReader.read(stored.raw("level")), stored.whole("seed"), Stakes.REAL, start);
            Replay.onto(game, stored.values("inputs"));
            return game.hash().equals(stored.child("state").text("hash")) ? game : null;
        } catch (BadDocument | Refusal newerRules) {
            return null;
        }
    }
}
