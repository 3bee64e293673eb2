package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.grid.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The boosters that a player has, and using one. A booster is the one input that waits for the server, which spends it. */
final class BoosterBar {
    /** The extra is offered only when a game is lost. */
    private static final List<Booster> IN_PLAY =
            Lists.filter(List.of(Booster.values()), booster -> booster != Booster.EXTRA);
    /** A server that takes longer than this is worth a word. */
    private static final double PATIENCE = 0.7;

    private final Ui ui;
    private final ConnectionStatus connection;
    private final BoardScreen screen;
    private final MatchGame game;
    private final BoardView board;
    private final NumbersByAsset lockedUntil;

    private final List<Element> buttons = new ArrayList<>();
    private NumbersByAsset stock;
    private @Nullable Booster armed;
    private boolean asking;

    BoosterBar(Ui ui, ConnectionStatus connection, BoardScreen screen, Profile me) {
        this.ui = ui;
        this.connection = connection;
        this.screen = screen;
        game = screen.game;
        board = screen.board;
        lockedUntil = NumbersByAsset.lockedUntil(me);

        for (Booster booster : IN_PLAY) {
            Element button = screen.element().find(".boosters").append(ui.build("booster"));
            button.setClass(booster.word(), true);

            ui.theme().showSprite(button.find("img"), opensAt(booster) > 0 ? "lock" : booster.word());
            ui.onClick(button, () -> toggle(booster));
            buttons.add(button);
        }
        restock(me);
    }

    void restock(Profile me) {
        stock = NumbersByAsset.boostersOf(me);
        show();
    }

    /** For the number keys. */
    void toggle(int index) {
        if (index >= 0 && index < IN_PLAY.size()) {
            toggle(IN_PLAY.get(index));
        }
    }

    /** Arms the next one that is in stock, and after the last none. */
    void cycle() {
        for (int index = armed == null ? 0 : IN_PLAY.indexOf(armed) + 1; index < IN_PLAY.size(); index++) {
            if (stock(IN_PLAY.get(index)) > 0 && opensAt(IN_PLAY.get(index)) == 0) {
                toggle(index);
                return;
            }
        }
        disarm();
    }

    boolean isArmed() {
        return armed != null;
    }

    /** Tells whether one was armed. */
    boolean disarm() {
        boolean wasArmed = armed != null;
        if (wasArmed) {
            armed = null;
            board.aim(null);
            screen.say("");
            show();
        }
        return wasArmed;
    }

    private int opensAt(Booster booster) {
        return lockedUntil.of(booster.word());
    }

    private int stock(Booster booster) {
        return stock.of(booster.word());
    }

    private void toggle(Booster booster) {
        boolean again = booster == armed;
        disarm();
        board.focus();
        if (again || game.status() != Status.PLAYING) {
            return;
        }
        if (opensAt(booster) > 0) {
            screen.remark(ui.text("booster.locked", opensAt(booster), ui.text("thing." + booster.word())));
        } else if (stock(booster) == 0) {
            screen.panels.openShop();
        } else if (connection.require()) {
            armed = booster;
            board.aim(cell -> use(booster, cell));
            screen.say(ui.text("booster.aim." + booster.word()));
            show();
        }
    }

    private void use(Booster booster, int cell) {
        if (board.isBusy()) {
            // What the player aimed at may be gone by the time the board is still.
            screen.say(ui.text("booster.busy"));
            return;
        }
        disarm();
        screen.setWaiting(true);
        MatchInput input =
                new MatchInput.Boost(booster, booster.isAimed() ? Position.of(cell) : null, screen.clock.tick());
        if (!isLegal(game, input)) {
            screen.setWaiting(false);
            screen.say(ui.text("booster.noEffect"));
            ui.theme().sounds().play("noMatch");
            return;
        }

        asking = true;
        ui.later(PATIENCE, () -> {
            if (asking) {
                screen.say(ui.text("booster.waiting"));
            }
        });
        screen.spend(input, spent -> {
            asking = false;
            screen.setWaiting(false);
            if (spent) {
                screen.say("");
                stock = stock.withOneLess(booster.word());
                show();
            }
            if (spent && booster == Booster.DICE) {
                ui.theme().sounds().play(booster.word());
            }
        });
    }

    static boolean isLegal(MatchGame game, MatchInput input) {
        try {
            game.copy().play(input);
            return true;
        } catch (Refusal refusal) {
            return false;
        }
    }

    private void show() {
        for (int i = 0; i < IN_PLAY.size(); i++) {
            Booster booster = IN_PLAY.get(i);
            Element button = buttons.get(i);
            button.find("b").setText(stock(booster) == 0 ? "+" : String.valueOf(stock(booster)));
            button.setAttribute(
                    "aria-label", ui.text("booster.label", stock(booster), ui.text("thing." + booster.word())));
            button.setFlag("aria-pressed", booster == armed);
            button.setClass("none", stock(booster) == 0);
            if (opensAt(booster) > 0) {
                button.setClass("locked", true);

                button.setAttribute(
                        "aria-label", ui.text("booster.locked", opensAt(booster), ui.text("thing." + booster.word())));
            }
        }
    }
}
