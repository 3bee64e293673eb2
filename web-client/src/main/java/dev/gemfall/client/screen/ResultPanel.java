package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Box;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import java.util.function.Consumer;

/** How a game ended. The coins that it shows are the ones that the server has paid. */
final class ResultPanel {
    private static final int FLYING_COINS = 8;

    /** The stars pop in first. */
    private static final double BEFORE_COINS = 0.9;

    private static final double RETRY_SECONDS = 3;

    private final App app;
    private final Element panel;

    private ResultPanel(App app, Element panel) {
        this.app = app;
        this.panel = panel;
    }

    static Element build(App app, String gameId, Doc level, MatchGame game) {
        boolean won = game.status() == Status.WON;
        Element panel = app.theme.build(won ? "won" : "lost");
        panel.find(".score b").setText(app.theme.messages().number(game.score()));
        app.onClick(panel.find(".restart"), () -> app.startGame(level.text("id")));
        if (won) {
            Widgets.addStars(app, panel.find(".stars"), game.stars());
            app.onClick(panel.find(".next"), () -> goOn(app, level));
            ResultPanel result = new ResultPanel(app, panel);
            app.outbox.whenEmpty(() -> result.fetchReward(gameId));
        } else {
            String stopped = game.position().movesLeft() == 0 ? "lost.moves" : "lost.stuck";
            panel.find("h2").setText(app.text(game.status() == Status.ENDED ? "lost.ended" : stopped));
            panel.find(".needed").setHidden(game.status() == Status.ENDED);
            GoalChip.addAll(app, panel.find(".goals"), game);
            app.onClick(panel.find(".to-map"), () -> app.navigator.replace(Route.MAP));
        }
        return panel;
    }

    /** To the start card of the next level, or to the map after the last. */
    private static void goOn(App app, Doc level) {
        app.server.levels(app.navigator.whileHere(reply -> {
            Route next = Route.MAP;
            for (Doc other : reply.body().children("items")) {
                if (next.equals(Route.MAP) && other.whole("position") > level.whole("position")) {
                    next = Route.level(other.text("id"));
                }
            }
            app.navigator.replace(next);
        }));
    }

    private void fetchReward(String gameId) {
        app.server.game(
                gameId,
                app.navigator.whileHere(game -> app.server.me(app.navigator.whileHere(me -> {
                    if (game.isOk() && me.isOk()) {
                        showReward(
                                game.body().child("reward").whole("coins"),
                                me.body().whole("coins"));
                    } else {
                        Consumer<String> retry = app.navigator.whileHere(this::fetchReward);
                        app.platform.timers().after(RETRY_SECONDS, () -> retry.accept(gameId));
                    }
                }))));
    }

    private void showReward(int coins, int balance) {
        Element prize = panel.find(".prize");
        prize.setClass("paid", coins > 0);
        prize.find("span").setText(coins > 0 ? app.text("won.coins", coins) : app.text("won.paidBefore"));
        Element wallet = panel.find(".coins");
        wallet.setHidden(false);
        wallet.find("b").setText(app.theme.messages().number(balance - coins));
        if (coins > 0) {
            app.platform
                    .timers()
                    .after(BEFORE_COINS, () -> flyCoins(prize.find("img").bounds(), wallet, coins, balance));
        }
    }

    private void flyCoins(Box from, Element wallet, int coins, int balance) {
        for (int coin = 1; coin <= FLYING_COINS && from.width() > 0; coin++) {
            int shown = balance - coins + coins * coin / FLYING_COINS;
            int pitch = coin;
            app.theme.fly("coin", panel, from, wallet.find("img"), 0.07 * coin, () -> {
                wallet.find("b").setText(app.theme.messages().number(shown));
                wallet.replayClass("bump");
                app.theme.sounds().play("coin", pitch);
            });
        }
    }
}
