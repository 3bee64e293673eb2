package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.PageStanding;
import dev.gemfall.client.shared.api.model.Standing;
import dev.gemfall.client.shared.api.routes.LeaderboardsRoutes;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** A leaderboard: its top, or the ranks around the player. */
public record LeaderboardPanel(Ui ui, PlayerApi api, Navigator navigator, RequestFailures failures) {
    public static final String OVERALL = "overall";

    /** Whether it is the overall board, today's challenge, or that of a day such as 2026-12-25. */
    public static boolean isOfNoLevel(String board) {
        return board.equals(OVERALL) || board.equals(GameKinds.DAILY) || isDay(board);
    }

    /** {@code caption} names a level's board; the others are each a tap from one another. */
    public Element build(String board, String caption, boolean ranked) {
        PagedListPanel<Standing> list = new PagedListPanel<>(
                ui, api, failures, "ranks", (standing, entry) -> showStanding(board, standing, entry));
        Element choices = list.element().find(".slot").append(ui.build("rank-choices"));
        choices.find(".caption").setText(caption);
        choices.find(".boards").setHidden(!caption.isEmpty());
        for (Element button : choices.findAll("[data-board]")) {
            button.setFlag("aria-pressed", button.attribute("data-board").equals(board));
            ui.onClick(button, () -> navigator.replace(Route.ranks(button.attribute("data-board"))));
        }
        choices.find(".yesterday").setFlag("aria-pressed", isDay(board));
        ui.onClick(choices.find(".yesterday"), this::goToYesterday);
        Consumer<Boolean> show = nearMe -> {
            choices.find(".top").setFlag("aria-pressed", !nearMe);
            choices.find(".near").setFlag("aria-pressed", nearMe);
            String absent = ranked ? "ranks.absent" : "ranks.optedOut";
            ApiRequest<PageStanding> request = nearMe
                    ? LeaderboardsRoutes.listAroundMe(board)
                    : LeaderboardsRoutes.listLeaderboard(board, null, AccountLists.PAGE_SIZE);
            list.show(
                    request.paged(PageStanding::items),
                    isDay(board) ? "ranks.notThatDay" + (nearMe ? ".me" : "") : nearMe ? absent : "ranks.empty");
        };
        ui.onClick(choices.find(".top"), () -> show.accept(false));
        ui.onClick(choices.find(".near"), () -> show.accept(true));
        show.accept(false);
        return list.element();
    }

    private void showStanding(String board, Standing standing, Element entry) {
        entry.find(".picture").setHidden(true);
        entry.find(".rank").setHidden(false);
        entry.find(".rank").setText(ui.number(standing.rank()));
        entry.setAttribute("data-rank", String.valueOf(standing.rank()));
        entry.setAttribute("aria-current", standing.me() ? "true" : null);
        entry.find(".name").setText(standing.name());
        entry.find(".figure").setText(ui.number(standing.score()));
        if (board.equals(OVERALL)) {
            ui.theme().addSprite(entry.find(".figure"), "star", "");
        }
        if (standing.replay() != null) {
            PagedListPanel.offerReplay(ui, navigator, entry, standing.replay(), standing.name());
        }
    }

    private void goToYesterday() {
        api.fetch(
                LevelsRoutes.showDailyChallenge(),
                navigator.whileOnRoute(
                        failures.orNotice(challenge -> navigator.replace(Route.ranks(challenge.yesterday())))));
    }

    private static boolean isDay(String board) {
        StringBuilder shape = new StringBuilder();
        for (int i = 0; i < board.length(); i++) {
            shape.append(board.charAt(i) >= '0' && board.charAt(i) <= '9' ? '0' : board.charAt(i));
        }
        return shape.toString().equals("0000-00-00");
    }
}
