package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** A leaderboard: its top, or the ranks around the player. */
public final class LeaderboardPanel {
    public static final String OVERALL = "overall";

    private LeaderboardPanel() {}

    /** Whether it is the overall board, today's challenge, or that of a day such as 2026-12-25. */
    public static boolean isOfNoLevel(String board) {
        return board.equals(OVERALL) || board.equals(GameStarter.DAILY) || isDay(board);
    }

    /** {@code caption} names a level's board; the others are each a tap from one another. */
    public static Element build(App app, String board, String caption, boolean ranked) {
        PagedListPanel list = new PagedListPanel(app, app.text("ranks"), (standing, entry) -> {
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
        choices.find(".yesterday").setAttribute("aria-pressed", String.valueOf(isDay(board)));
        app.onClick(
                choices.find(".yesterday"),
                () -> app.server.get(
                        "daily-challenge",
                        app.navigator.whileOnRoute(app.orNotice(
                                challenge -> app.navigator.replace(Route.ranks(challenge.text("yesterday")))))));
        Consumer<Boolean> show = nearMe -> {
            choices.find(".top").setAttribute("aria-pressed", String.valueOf(!nearMe));
            choices.find(".near").setAttribute("aria-pressed", String.valueOf(nearMe));
            String absent = ranked ? "ranks.absent" : "ranks.optedOut";
            list.show(
                    "leaderboards/" + board + (nearMe ? "/around-me" : "?limit=50"),
                    isDay(board) ? "ranks.notThatDay" + (nearMe ? ".me" : "") : nearMe ? absent : "ranks.empty");
        };
        app.onClick(choices.find(".top"), () -> show.accept(false));
        app.onClick(choices.find(".near"), () -> show.accept(true));
        show.accept(false);
        return list.element();
    }

    private static boolean isDay(String board) {
        StringBuilder shape = new StringBuilder();
        for (int i = 0; i < board.length(); i++) {
            shape.append(board.charAt(i) >= '0' && board.charAt(i) <= '9' ? '0' : board.charAt(i));
        }
        return shape.toString().equals("0000-00-00");
    }
}
