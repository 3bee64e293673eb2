package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PartViews;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.DifficultyMark;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import java.util.List;
import java.util.function.Consumer;

/** How a game ended. The coins that it shows are the ones that the server has paid. */
public record ResultPanel(
        Ui ui,
        Navigator navigator,
        ConnectionStatus connection,
        GameExits exits,
        ResultFetcher fetcher,
        ExtraOffer extra,
        PartViews parts) {
    private static final int FLYING_COINS = 8;
    private static final int SCRAPS_A_STAR = 14;

    /** The stars pop in first. */
    private static final double BEFORE_COINS = 0.9;

    /** No newcomer needs these before the first move, but they must be here if the connection goes after it. */
    void fetchPictures() {
        List<String> sprites = Lists.map(List.of(Gardener.Mood.values()), mood -> mood.sprite);
        sprites.addAll(List.of("streak", "streak-lost", "badge-hard", "badge-very-hard"));
        ui.theme().preload(sprites, complete -> {});
    }

    /** Call {@link #showPay} when it is time to show the coins. */
    public Element won(OpenedGame opened, Game game, GardenerRemark remark) {
        Element panel = build("won", opened, game, remark);
        DifficultyMark.show(ui, panel, opened.isListed() ? opened.level().difficulty() : "");
        Widgets.addStars(ui, panel.find(".stars"), game.stars());
        Widgets.throwConfetti(panel.find(".confetti"), opened.wasPaid() ? 0 : SCRAPS_A_STAR * game.stars());
        panel.find("h2").setText(ui.text(game.stars() == 3 ? "won.perfect" : "won"));
        connection.onClickOnline(panel.find(".next"), () -> exits.goOn(opened));
        if (opened.isTest()) {
            panel.find(".restart").setHidden(true);
            panel.find(".next").setText(ui.text("action.restart"));
            panel.find(".next-task").remove();
        } else {
            fetcher.summary(
                    opened,
                    game.stars(),
                    win -> parts.fillOrRefresh(
                            panel.find(".next-task"), PartViews.View.ofGarden("won", win.argument())));
        }
        return panel;
    }

    public Element lost(OpenedGame opened, Game game, String heading, GardenerRemark remark) {
        Element panel = build("lost", opened, game, remark);
        panel.find("h2").setText(ui.text(game.status() == Status.ENDED ? "lost.ended" : heading));
        panel.find(".needed").setHidden(game.status() == Status.ENDED);
        ui.onClick(panel.find(".to-map"), navigator::toMap);
        panel.find(".to-ranks").setHidden(!opened.isChallenge());
        connection.onClickOnline(panel.find(".to-ranks"), () -> navigator.replace(Route.ranks(GameKinds.DAILY)));
        return panel;
    }

    public void show(Element panel) {
        navigator.panels().interrupt(panel, navigator::toMap);
    }

    /** {@code paid} gets the player as the win has left them. */
    public void showPay(Element panel, OpenedGame opened, Consumer<Profile> paid) {
        Element prize = panel.find(".prize");
        if (opened.isTest()) {
            prize.find("span").setText(ui.text("won.nothing.test"));
            return;
        }
        fetcher.gameAndPlayer(opened, () -> prize.find("span").setText(ui.text("won.offline")), (game, me) -> {
            int coins = game.reward().coins();
            String nothing = opened.isListed() || opened.isCoOp() ? "won.paidBefore" : "won.nothing." + opened.choice();
            prize.setClass("paid", coins > 0);
            prize.find("span").setText(coins > 0 ? ui.text("won.coins", coins) : ui.text(nothing));
            showCoins(ui, panel, opened.wasPaid() ? me.coins() : me.coins() - coins);
            if (coins > 0 && !opened.wasPaid()) {
                ui.later(BEFORE_COINS, () -> flyCoins(panel, coins, me.coins()));
            }
            paid.accept(me);
        });
    }

    static void showCoins(Ui ui, Element panel, int balance) {
        panel.find(".coins").setHidden(false);
        panel.find(".coins b").setText(ui.number(balance));
    }

    private Element build(String template, OpenedGame opened, Game game, GardenerRemark remark) {
        Element panel = ui.build(template);
        Gardener.say(ui, panel.find(".comment"), remark);
        panel.find(".score b").setText(ui.number(game.score()));
        panel.find(".restart .price").setHidden(!opened.costsLife());
        connection.onClickOnline(panel.find(".restart"), () -> exits.playAgain(opened));
        if (!opened.isTest()) {
            fetcher.whenSent(
                    () -> parts.fillOrRefresh(panel.find(".gains"), PartViews.View.ofEvents("result", opened.id())));
        }
        Element rankLine = panel.find(".rank-line");
        if (fetcher.hasLostRank(opened) && (opened.isUnaided() || game.status() == Status.WON)) {
            rankLine.setHidden(false);
            rankLine.setText(ui.text("result.unranked"));
        } else if (opened.isUnaided()) {
            // The line has its place from the start, so that the buttons under it do not move.
            rankLine.setHidden(false);
            fetcher.challengeRank(game.score(), opened.me(), rankLine::setText);
        }
        return panel;
    }

    private void flyCoins(Element panel, int coins, int balance) {
        Rectangle from = panel.find(".prize img").bounds();
        for (int coin = 1; coin <= FLYING_COINS; coin++) {
            int shown = balance - coins + coins * coin / FLYING_COINS;
            int pitch = coin;
            ui.theme().fly("coin", panel, from, panel.find(".coins img"), 0.07 * coin, () -> {
                showCoins(ui, panel, shown);
                panel.find(".coins").replayClass("bump");
                ui.theme().sounds().play("coin", pitch);
            });
        }
    }
}
