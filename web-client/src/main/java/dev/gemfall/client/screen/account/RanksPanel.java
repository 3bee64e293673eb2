package dev.gemfall.client.screen.account;

import dev.gemfall.client.platform.Element;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.client.screen.widget.Widgets;
import java.util.function.Consumer;

/** A leaderboard: its top, or the ranks around the player. */
public final class RanksPanel {
    public static final String OVERALL = "overall";

    private RanksPanel() {}

    /** {@code caption} names a level's board; the two others are each a tap from the other. */
    public static Element build(App app, String board, String caption, boolean ranked) {
        ListPanel list = new ListPanel(app, app.text("ranks"), (standing, entry) -> {
            entry.find(".picture").setHidden(true);
            entry.find(".rank").setHidden(false);
            entry.find(".rank").setText(app.theme.messages().number(standing.whole("rank")));
            entry.setAttribute("data-rank", String.valueOf(standing.whole("rank")));
            entry.setAttribute("aria-current", standing.flag("me") ? "true" : null);
            entry.find(".name").setText(standing.text("name"));
            entry.find(".figure").setText(app.theme.messages().number(standing.whole("score")));
            if (board.equals(OVERALL)) {
                app.theme.addSprite(entry.find(".figure"), "star", "");
            }
            if (!standing.text("replay").isEmpty()) {
                Widgets.offerReplay(app, entry, standing.text("replay"), standing.text("name"));
            }
        });
        Element choices = app.theme.build("rank-choices");
        list.element().find(".slot").append(choices);
        choices.find(".caption").setText(caption);
        choices.find(".boards").setHidden(!caption.isEmpty());
        for (Element button : choices.findAll("[data-board]")) {
            button.setAttribute(
                    "aria-pressed",
                    String.valueOf(button.attribute("data-board").equals(board)));
            app.onClick(button, () -> app.navigator.replace(Route.ranks(button.attribute("data-board"))));
        }
        Consumer<Boolean> show = nearMe -> {
            choices.find(".top").setAttribute("aria-pressed", String.valueOf(!nearMe));
            choices.find(".near").setAttribute("aria-pressed", String.valueOf(nearMe));
            String absent = ranked ? "ranks.absent" : "ranks.optedOut";
            list.show("leaderboards/" + board + (nearMe ? "/around-me" : "?limit=50"), nearMe ? absent : "ranks.empty");
        };
        app.onClick(choices.find(".top"), () -> show.accept(false));
        app.onClick(choices.find(".near"), () -> show.accept(true));
        show.accept(false);
        return list.element();
    }
}
