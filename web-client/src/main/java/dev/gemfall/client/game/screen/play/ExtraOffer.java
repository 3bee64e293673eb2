package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.AccidentalPressGuard;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Input;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The button that goes on with a lost game, for an extra from the player's stock or else for coins. */
public record ExtraOffer(Ui ui, ConnectionStatus connection, AccidentalPressGuard pressGuard, ResultFetcher fetcher) {
    /**
     * The button has its place at once, so that nothing moves under a finger, and works once the server has named its price.
     *
     * @param spend sends the {@code extra}, with the price that the player saw
     */
    public void addTo(
            Element panel, OpenedGame opened, String label, Input extra, Consumer<Map<String, Object>> spend) {
        Element button = panel.find(".extra");
        button.setHidden(false);
        button.find("span").setText(label);
        fetcher.gameAndPlayer(opened, () -> explain(button, "lost.waiting"), (stored, me) -> {
            if (!stored.open()) {
                explain(button, "lost.ended");
                return;
            }
            int price = stored.terms() == null ? 0 : stored.terms().extraPrice();
            Cost cost = new Cost(NumbersByAsset.boostersOf(me).of(Input.EXTRA), price, me.coins());
            showCost(panel, button, cost);
            connection.onClickOnline(button, () -> accept(panel, cost, () -> spend.accept(cost.nameIn(extra))));
        });
    }

    private void showCost(Element panel, Element button, Cost cost) {
        pressGuard.holdUntilPause(List.of(button));
        button.find(".why").setHidden(true);
        button.find(".badge").setHidden(cost.isInCoins());
        button.find(".badge").setText(String.valueOf(cost.stock()));
        button.find(".price").setHidden(!cost.isInCoins());
        button.find(".price b").setText(ui.number(cost.price()));
        if (cost.isInCoins()) {
            ResultPanel.showCoins(ui, panel, cost.balance());
        }
    }

    private void accept(Element panel, Cost cost, Runnable spend) {
        if (cost.isInCoins() && cost.price() > cost.balance()) {
            ui.notices().showBriefly(ui.text("trouble.not_enough_coins", cost.price() - cost.balance()));
            return;
        }
        panel.findAll(".extra, .restart").forEach(costly -> costly.setDisabled(true));
        ui.later(ResultFetcher.PATIENCE_SECONDS, () -> explain(panel.find(".extra"), "lost.waiting"));
        spend.run();
    }

    private void explain(Element button, String key) {
        button.find(".price").setHidden(true);
        button.find(".why").setHidden(false);
        button.find(".why").setText(ui.text(key));
    }

    private record Cost(int stock, int price, int balance) {
        boolean isInCoins() {
            return stock == 0;
        }

        /** The server refuses the input if the price has changed since the player saw it. */
        Map<String, Object> nameIn(Input extra) {
            var input = new dev.gemfall.client.shared.api.model.Input(new JsonValue(extra.toTree()));
            return (isInCoins() ? input.expectedPrice(price) : input).json().members();
        }
    }
}
