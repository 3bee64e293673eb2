package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolGame;
import java.util.List;

/** Says which game a replay or a live view shows, whose it is, and how it stands. */
final class ReplayCaption {
    private final App app;
    private final Element players;
    private final Element tip;
    private String said = "";

    ReplayCaption(App app, Element screen, JsonValue stored) {
        this.app = app;
        String title = title(stored);
        app.platform.page().setTitle(title);
        screen.find("h1").add("span").setText(title);
        players = screen.find("h1").add("span");
        players.setClass("players", true);
        tip = screen.find(".tip");
    }

    void showPlayers(List<JsonValue> all) {
        players.setText("");
        all.forEach(player -> players.add("bdi").setText(player.text("name")));
    }

    void say(String key) {
        show(app.text(key), 0);
    }

    /** {@code open} tells a game that may yet go on from one that its player has left. */
    void sayOutcome(Game game, boolean open) {
        if (game.status() == Status.PLAYING) {
            say(open ? "replay.unfinished" : "replay.left");
        } else {
            String score = app.text(game instanceof PoolGame ? "replay.gold" : "replay.points", game.score());
            show(app.text("replay." + game.status().word(), score), game.stars());
        }
    }

    private void show(String words, int stars) {
        // A screen reader would hear the same words again.
        if (!words.equals(said)) {
            said = words;
            tip.setText(words);
            if (stars > 0) {
                Element holder = tip.add("span");
                holder.setClass("stars", true);
                Widgets.addStars(app, holder, stars);
            }
        }
    }

    private String title(JsonValue stored) {
        String name = Widgets.nameOf(app, stored.child("level"));
        String level = name.isEmpty() ? app.text("mode." + stored.text("mode")) : name;
        String kind = "kind." + stored.text("kind");
        return app.theme.messages().has(kind) ? app.text("kind.title", app.text(kind), level) : level;
    }
}
