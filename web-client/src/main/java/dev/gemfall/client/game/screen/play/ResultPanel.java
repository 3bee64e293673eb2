package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.screen.map.Chapter;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** How a game ended. The coins that it shows are the ones that the server has paid. */
public final class ResultPanel {
    private static final int FLYING_COINS = 8;
    private static final int SCRAPS_A_STAR = 14;
    /** The stars pop in first. */
    private static final double BEFORE_COINS = 0.9;

    private static final double RETRY_SECONDS = 3;
    private static final double PATIENCE_SECONDS = 2;

    private final App app;
    private final OpenedGame visit;
    private final Element panel;
    private final int score;
    private boolean answered;

    private ResultPanel(App app, OpenedGame visit, String template, Game game) {
        this.app = app;
        this.visit = visit;
        panel = app.theme.build(template);
        score = game.score();
        panel.find(".score b").setText(app.theme.messages().number(score));
        panel.find(".restart .price").setHidden(!visit.costsLife());
        app.onClickOnline(panel.find(".restart"), this::playAgain);
        if (visit.isUnaided()) {
            // The line has its place from the start, so that the buttons under it do not move.
            panel.find(".rank-line").setHidden(false);
            app.outbox.whenEmpty(this::showRank);
        }
    }

    /** Call {@link #pay} when it is time to show the coins. */
    public static ResultPanel won(App app, OpenedGame visit, Game game) {
        ResultPanel result = new ResultPanel(app, visit, "won", game);
        Widgets.addStars(app, result.panel.find(".stars"), game.stars());
        Widgets.throwConfetti(result.panel.find(".confetti"), visit.wasPaid() ? 0 : SCRAPS_A_STAR * game.stars());
        result.panel.find("h2").setText(app.text(game.stars() == 3 ? "won.perfect" : "won"));
        app.onClickOnline(result.panel.find(".next"), result::goOn);
        return result;
    }

    public static ResultPanel lost(App app, OpenedGame visit, Game game, String heading) {
        ResultPanel result = new ResultPanel(app, visit, "lost", game);
        result.panel.find("h2").setText(app.text(game.status() == Status.ENDED ? "lost.ended" : heading));

        result.panel.find(".needed").setHidden(game.status() == Status.ENDED);
        app.onClick(result.panel.find(".to-map"), app::toMap);
        result.panel.find(".to-ranks").setHidden(!visit.isChallenge());
        app.onClickOnline(result.panel.find(".to-ranks"), () -> app.navigator.replace(Route.ranks(GameStarter.DAILY)));
        return result;
    }

    public Element element() {
        return panel;
    }

    public void pay() {
        ifUnanswered(() -> panel.find(".prize span").setText(app.text("won.offline")));
        app.outbox.whenEmpty(
                () -> fetch((game, me) -> showReward(game.child("reward").whole("coins"), me.whole("coins"))));
    }

    /**
     * Adds to the panel of a lost game the button that goes on with it. It has its place at once, so that nothing
     * moves under a finger, and works once the server has named its price.
     *
     * @param input the {@code extra} that reopens the game
     * @param spend sends it, with the price that the player saw
     */
    public void offerExtra(String words, Input input, Consumer<Map<String, Object>> spend) {
        Element button = panel.find(".extra");
        button.setHidden(false);
        button.find("span").setText(words);
        ifUnanswered(() -> explainExtra("lost.waiting"));
        app.outbox.whenEmpty(() -> fetch((game, me) -> {
            if (!game.flag("open")) {
                explainExtra("lost.ended");
                return;
            }
            button.find(".why").setHidden(true);
            int stock = me.child("boosters").whole(Input.EXTRA);
            int price = game.child("terms").whole("extraPrice");
            app.pressGuard.holdUntilPause(List.of(button));
            button.find(".badge").setHidden(stock == 0);
            button.find(".badge").setText(String.valueOf(stock));
            button.find(".price").setHidden(stock > 0);
            button.find(".price b").setText(app.theme.messages().number(price));
            if (stock == 0) {
                showCoins(me.whole("coins"));
            }
            app.onClickOnline(button, () -> {
                if (stock == 0 && price > me.whole("coins")) {
                    app.notices.showBriefly(app.text("trouble.not_enough_coins", price - me.whole("coins")));
                    return;
                }
                Map<String, Object> sent = new LinkedHashMap<>(input.toTree());
                if (stock == 0) {
                    sent.put("expectedPrice", price);
                }
                panel.findAll(".extra, .restart").forEach(costly -> costly.setDisabled(true));
                app.later(PATIENCE_SECONDS, () -> explainExtra("lost.waiting"));
                spend.accept(sent);
            });
        }));
    }

    private void explainExtra(String words) {
        panel.find(".extra .price").setHidden(true);
        panel.find(".extra .why").setHidden(false);
        panel.find(".extra .why").setText(app.text(words));
    }

    /** Midnight may have passed since the game ended. */
    private void showRank() {
        Runnable none = () -> panel.find(".rank-line")
                .setText(app.text(visit.me().flag("ranked") ? "challenge.noRank" : "ranks.optedOut"));
        showRankOn(
                GameStarter.DAILY,
                "challenge.rank",
                () -> read(
                        "daily-challenge",
                        challenge -> showRankOn(challenge.text("yesterday"), "challenge.rankYesterday", none)));
    }

    private void showRankOn(String board, String words, Runnable absent) {
        read("leaderboards/" + board + "/around-me", standings -> {
            for (JsonValue standing : standings.children("items")) {
                if (standing.flag("me") && standing.whole("score") == score) {
                    panel.find(".rank-line").setText(app.text(words, standing.whole("rank")));
                    return;
                }
            }
            absent.run();
        });
    }

    private void ifUnanswered(Runnable explain) {
        app.later(PATIENCE_SECONDS, () -> {
            if (!answered) {
                explain.run();
            }
        });
    }

    private void playAgain() {
        if (visit.isCoOp()) {
            app.rooms.goOnFrom(visit.id());
            app.rooms.open(visit.choice());
        } else if (visit.isChallenge()) {
            // Its card says whether the next try ranks, which it does after midnight.
            app.navigator.replace(Route.level(GameStarter.DAILY));
        } else {
            app.games.start(visit.choice());
        }
    }

    private void goOn() {
        if (visit.choice().equals(GameStarter.ENDLESS)) {
            app.games.start(GameStarter.ENDLESS);
            return;
        }
        if (visit.isChallenge()) {
            app.navigator.replace(Route.ranks(GameStarter.DAILY));
            return;
        }
        app.server.levels(app.navigator.whileHere(reply -> {
            app.rooms.goOnFrom(visit.isCoOp() ? visit.id() : null);
            app.navigator.replace(routeOnward(
                    Chapter.ofMode(reply.body().children("items"), visit.level().text("mode"))));
        }));
    }

    /** To the end of a chapter that is won for the first time, else to the next level, and after the last to the map. */
    private Route routeOnward(List<JsonValue> levels) {
        for (Chapter chapter : Chapter.split(levels)) {
            if (visit.level().whole("stars") == 0 && chapter.isCompletedBy(visit.choice())) {
                return Route.chapter(visit.choice());
            }
        }
        for (JsonValue level : levels) {
            if (level.whole("number") > visit.level().whole("number")) {
                return Route.level(level.text("id"));
            }
        }
        return app.map();
    }

    private void fetch(BiConsumer<JsonValue, JsonValue> gameAndPlayer) {
        read(
                "games/" + visit.id(),
                game -> read("me", me -> {
                    answered = true;
                    gameAndPlayer.accept(game, me);
                }));
    }

    /** Asks until it has the answer. */
    private void read(String route, Consumer<JsonValue> then) {
        app.server.get(route, app.navigator.whileHere(reply -> {
            if (reply.isOk()) {
                then.accept(reply.body());
            } else {
                app.later(RETRY_SECONDS, () -> read(route, then));
            }
        }));
    }

    private void showReward(int coins, int balance) {
        Element prize = panel.find(".prize");
        prize.setClass("paid", coins > 0);
        String nothing = visit.isListed() || visit.isCoOp() ? "won.paidBefore" : "won.nothing." + visit.choice();
        prize.find("span").setText(coins > 0 ? app.text("won.coins", coins) : app.text(nothing));
        Element wallet = showCoins(visit.wasPaid() ? balance : balance - coins);
        if (coins > 0 && !visit.wasPaid()) {
            app.later(BEFORE_COINS, () -> flyCoins(prize.find("img").bounds(), wallet, coins, balance));
        }
    }

    private Element showCoins(int balance) {
        Element wallet = panel.find(".coins");
        wallet.setHidden(false);
        wallet.find("b").setText(app.theme.messages().number(balance));
        return wallet;
    }

    private void flyCoins(Rectangle from, Element wallet, int coins, int balance) {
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
