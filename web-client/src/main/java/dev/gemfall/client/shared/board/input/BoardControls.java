package dev.gemfall.client.shared.board.input;

import dev.gemfall.client.shared.board.painting.BoardLayout;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Feeds a board's gestures from its element's pointer and keys, and from a gamepad. */
public final class BoardControls implements Element.PointerListener {
    /** The usual {@code pickAction}: Space or Enter. Any other names a key by its {@code KeyboardEvent.code}. */
    private static final String JUMP = "Jump";

    private final BoardGestures gestures;

    private final Supplier<BoardLayout> layout;
    private final BooleanSupplier enabled;
    private final Runnable impatient;
    private final Runnable changed;
    private String pickAction;

    /** {@code impatient} hears of every press and pick, also while the board takes no input. */
    public BoardControls(
            BoardGestures gestures,
            String pickAction,
            Supplier<BoardLayout> layout,
            BooleanSupplier enabled,
            Runnable impatient,
            Runnable changed) {
        this.impatient = impatient;
        this.gestures = gestures;
        this.pickAction = pickAction;
        this.layout = layout;
        this.enabled = enabled;
        this.changed = changed;
    }

    public void setPickAction(String newPickAction) {
        pickAction = newPickAction;
    }

    @Override
    public void pressed(double x, double y) {
        impatient.run();
        act(() -> gestures.press(layout.get().column(x), layout.get().row(y)));
    }

    @Override
    public void dragged(double x, double y) {
        act(() -> gestures.drag(layout.get().column(x), layout.get().row(y)));
    }

    @Override
    public void released() {
        act(gestures::release);
    }

    @Override
    public void cancelled() {
        act(gestures::cancel);
    }

    /** Tells whether the key was used. */
    public boolean key(String code) {
        boolean picks =
                pickAction.equals(JUMP) ? code.equals("Space") || code.equals("Enter") : code.equals(pickAction);
        GamepadCommand other = code.equals("Escape") ? GamepadCommand.BACK : GamepadCommand.ofArrowKey(code);
        GamepadCommand control = picks ? GamepadCommand.PICK : other;
        return control != null && control(control);
    }

    /** Tells whether the command was used. */
    public boolean control(GamepadCommand control) {
        Direction direction = control.direction();
        if (pickAction.isEmpty()) {
            return false;
        }
        if (direction != null) {
            return act(() -> gestures.arrow(direction));
        }
        if (control == GamepadCommand.PICK) {
            impatient.run();
            return act(gestures::pickAtCursor);
        }
        return control == GamepadCommand.BACK && gestures.picked() != Cell.NONE && act(gestures::cancel);
    }

    private boolean act(Runnable gesture) {
        if (!enabled.getAsBoolean()) {
            return false;
        }
        gesture.run();
        changed.run();
        return true;
    }
}
