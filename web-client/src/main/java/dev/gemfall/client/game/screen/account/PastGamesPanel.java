package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Status;
import java.util.List;

/** The player's games, newest first, each with the way to its replay. */
public final class PastGamesPanel {
    private PastGamesPanel() {}

    public static Element build(App app, List<JsonValue> levels) {
        return new PagedListPanel(app, app.text("games"), (game, entry) -> {
                    app.theme.showSprite(entry.find(".picture"), "mode-" + game.text("mode"));
                    String title = title(app, game, levels);
                    entry.find(".name").setText(title);
                    entry.find(".detail").add("span").setText(outcome(app, game));
                    entry.find(".detail")
                            .add("span")
                            .setText(app.platform.page().localTime(game.text("startedAt")));
                    if (game.whole("inputs") > 0) {
                        Widgets.offerReplay(app, entry, game.text("id"), title);
                    }
                })
                .show("me/games?limit=50", "games.empty")
                .element();
    }

    private static String title(App app, JsonValue game, List<JsonValue> levels) {
        String kind = "kind." + game.text("kind");
        for (JsonValue level : levels) {
            if (level.text("id").equals(game.text("level"))) {
                return app.theme.messages().has(kind)
                        ? app.text("kind.title", app.text(kind), Widgets.nameOf(app, level))
                        : Widgets.titleOf(app, level);
            }
        }
        return app.text(app.theme.messages().has(kind) ? kind : "mode." + game.text("mode"));
    }

    private static String outcome(App app, JsonValue game) {
        String status = game.text("status");
        boolean left = status.equals(Status.PLAYING.word()) && !game.flag("open");
        return app.text("games." + (left ? "left" : status));
    }
}
