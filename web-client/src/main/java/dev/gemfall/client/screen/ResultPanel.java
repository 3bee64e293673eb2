package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Box;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.Limit;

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
        app.onClickOnline(panel.find(".restart"), () -> app.startGame(level.text("id")));
        if (won) {
            Widgets.addStars(app, panel.find(".stars"), game.stars());
            app.onClickOnline(panel.find(".next"), () -> goOn(app, level));
            ResultPanel result = new ResultPanel(app, panel);
            app.outbox.whenEmpty(() -> result.fetchReward(gameId));
        } else {
            Limit limit = game.position().limit();
            String spent = limit.isTimed() ? "lost.time" : "lost.moves";
            String stopped = limit.isUsedUp() ? spent : "lost.stuck";
            panel.find("h2").setText(app.text(game.status() == Status.ENDED ? "lost.ended" : stopped));
            panel.find(".needed").setHidden(game.status() == Status.ENDED);
            GoalChip.addAll(app, panel.find(".goals"), game);
            app.onClickOnline(panel.find(".to-map"), () -> app.navigator.replace(Route.MAP));
        }
        return panel;
    }

    /** Adds to the panel of a lost game the button that goes on with it. */
    static void offerExtra(App app, Element panel, MatchGame game, int stock, Runnable taken) {
        Element button = panel.find(".extra");
        boolean timed = game.position().limit().isTimed();
        button.setHidden(false);
        button.find("span")
                .setText(
                        timed
                                ? app.text("lost.moreTime", Booster.EXTRA_SECONDS)
                                : app.text("lost.moreMoves", Booster.EXTRA_MOVES));
        button.find("b").setText(String.valueOf(stock));
        app.onClickOnline(button, taken);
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
                        app.later(RETRY_SECONDS, () -> fetchReward(gameId));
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
            app.later(BEFORE_COINS, () -> flyCoins(prize.find("img").bounds(), wallet, coins, balance));
        }
    }

    private void flyCoins(Box from, Element wallet, int coins, int balance) {
        for (int coin = 1; coin <= FLYING_COINS; coin++) {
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
