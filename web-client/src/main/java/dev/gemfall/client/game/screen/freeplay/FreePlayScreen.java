package dev.gemfall.client.game.screen.freeplay;

import dev.gemfall.client.game.freeplay.FreeGame;
import dev.gemfall.client.game.screen.board.MatchScreen;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.MatchInput.Verb;
import java.util.List;

/** One game of free play, which costs and pays nothing and asks the server nothing. */
public final class FreePlayScreen extends MatchScreen {

    private final Navigator navigator;
    private final FreeGame free;
    private final PanelHost panels;
    private final boolean opensWithMenu;
    private final Runnable startNext;
    private boolean opening = true;

    /** {@code startNext} begins another game, by the choices that have been made in the menu. */
    public FreePlayScreen(
            Ui ui, Platform platform, Navigator navigator, FreeGame free, boolean opensWithMenu, Runnable startNext) {
        super(ui, platform, free.game(), BoardView.asItStands(free.game()));
        this.navigator = navigator;
        this.free = free;
        this.opensWithMenu = opensWithMenu;
        this.startNext = startNext;
        element.setClass("free", true);
        element.find("h1").setText(ui.text("free"));
        element.find(".score span").setClass("unseen", false);
        ui.theme().page().setTitle(ui.text("free"));
        panels = navigator.panels();

        Element tools = Widgets.replaceTools(ui, element, "free-tools");
        ui.onClick(tools.find(".hint"), this::hint);
        ui.onClick(tools.find(".rewind"), this::rewind);
        ui.onClick(tools.find(".shuffle"), () -> command(Verb.SHUFFLE));
        ui.onClick(tools.find(".pause"), this::openMenu);
        showRewind();
    }

    @Override
    public boolean show(Route route) {
        if (!route.equals(Route.FREE)) {
            return false;
        }
        board.focus();
        if (opensWithMenu) {
            openMenu();
        }
        return true;
    }

    @Override
    public boolean control(GamepadCommand control) {
        switch (control) {
            case MENU -> openMenu();
            case HINT -> hint();
            case BOOSTER -> rewind();
            case HURRY -> command(Verb.SHUFFLE);
            default -> board.control(control);
        }
        return true;
    }

    @Override
    public boolean key(String code) {
        if (panels.isOpen()) {
            return code.equals("KeyP") && panels.control(GamepadCommand.MENU);
        }
        GamepadCommand control = switch (code) {
            case "KeyP", "Escape" -> GamepadCommand.MENU;
            case "KeyH" -> GamepadCommand.HINT;
            case "KeyR" -> GamepadCommand.BOOSTER;
            case "KeyS" -> GamepadCommand.HURRY;
            default -> GamepadCommand.ofArrowKey(code);
        };
        if (control != null) {
            board.focus();
        }
        return control != null && control(control);
    }

    @Override
    public void hidden() {
        if (clock.isRunning() && isTimed()) {
            openMenu();
        }
    }

    @Override
    public void played(MatchInput input) {
        free.played(input);
        tips.played(input);
        showRewind();
    }

    @Override
    protected void rested(Status status) {
        opening = false;
        updateClock();
        if (isOver()) {
            ui.later(BEFORE_RESULT, this::showResult);
        }
    }

    private boolean isOver() {
        return game.status() != Status.PLAYING;
    }

    private void updateClock() {
        clock.setRunning(!opening && !panels.isOpen() && !isOver());
    }

    private void hint() {
        board.showHint();
        board.focus();
    }

    private void rewind() {
        if (free.canRewind()) {
            command(Verb.REWIND);
        }
    }

    private void command(Verb verb) {
        if (!isOver()) {
            // At once, so that however quickly they come none is dropped.
            board.skipTo(List.of());
            board.play(tick -> new MatchInput.Command(verb, tick));
        }
        board.focus();
    }

    private void showRewind() {
        element.find(".rewind").setDisabled(!free.canRewind());
    }

    private void openMenu() {
        panels.show(
                new FreePlayMenu(ui, free, this::closeMenu, startNext, navigator::toMap).element(), this::closeMenu);
        // Only against the clock is there anything to gain from a look at a paused board.
        board.setPaused(isTimed() && !isOver());
        updateClock();
    }

    private void closeMenu() {
        if (free.hasNewChoices() && !free.isBegun()) {
            startNext.run();
            return;
        }
        panels.close();
        board.setPaused(false);
        idle.restart();
        board.focus();
        updateClock();
        if (isOver()) {
            showResult();
        }
    }

    private void showResult() {
        Element panel = ui.build("free-result");
        panel.find("h2").setText(ui.text(game.position().limit().isUsedUp() ? "free.timeUp" : "lost.stuck"));
        panel.find(".score b").setText(ui.number(game.score()));
        panel.find(".made")
                .setText(ui.text("free.moves", game.position().limit().swaps()));
        ui.onClick(panel.find(".restart"), startNext);
        ui.onClick(panel.find(".change"), this::openMenu);
        ui.onClick(panel.find(".to-map"), navigator::toMap);
        panels.show(panel, this::openMenu);
    }
}
