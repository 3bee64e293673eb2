package dev.gemfall.client.match;

import dev.gemfall.client.platform.Element;
import dev.gemfall.client.skin.Messages;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The board for a screen reader: an unseen grid that lies exactly over the drawn one, and each outcome in words. */
final class SpokenBoard {
    private final Element grid;
    private final Element announcer;
    private final Messages messages;
    private final Map<Integer, Element> cells = new HashMap<>();
    private final String idPrefix = "cell-" + (int) (Math.random() * 1e9) + "-";
    private int selected = Cell.NONE;

    SpokenBoard(Element root, Grid shape, Messages messages) {
        this.messages = messages;
        grid = root.find(".cells");
        announcer = root.find(".announcer");
        for (int row = 0; row < shape.rows(); row++) {
            Element line = grid.add("div");
            line.setAttribute("role", "row");
            for (int column = 0; column < shape.columns(); column++) {
                Element cell = line.add("div");
                cell.setAttribute("role", "gridcell");
                cell.setAttribute("id", idPrefix + Cell.at(column, row));
                cell.setAttribute("aria-label", messages.text("board.hole"));
                cells.put(Cell.at(column, row), cell);
            }
        }
    }

    void focus() {
        grid.focus();
    }

    void resize(BoardLayout layout) {
        grid.setStyle("left", layout.left() + "px");
        grid.setStyle("top", layout.top() + "px");
        grid.setStyle("--cell", layout.cellSize() + "px");
    }

    void describe(Board board) {
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            element(cell).setAttribute("aria-label", contents(board, cell));
        }
    }

    void show(boolean busy, int picked, int cursor) {
        grid.setAttribute("aria-busy", String.valueOf(busy));
        grid.setAttribute("aria-activedescendant", cursor == Cell.NONE ? null : idPrefix + cursor);
        if (selected != Cell.NONE) {
            element(selected).setAttribute("aria-selected", null);
        }
        selected = picked;
        if (selected != Cell.NONE) {
            element(selected).setAttribute("aria-selected", "true");
        }
    }

    void say(String words) {
        // A new node each time, or the same words twice would be read only once.
        announcer.setText("");
        announcer.add("p").setText(words);
    }

    void sayOutcome(List<? extends Event> events, MatchState state) {
        int cleared = 0;
        boolean shuffled = false;
        for (Event event : events) {
            cleared += event instanceof MatchEvent.Counted ? 1 : 0;
            shuffled |= event instanceof MatchEvent.Laid laid && laid.why() == MatchListener.Laying.SHUFFLE;
        }
        String words = messages.text("board.cleared", cleared, state.score());
        words += shuffled ? " " + messages.text("board.shuffled") : "";
        say(words + (state.movesLeft() < 0 ? "" : " " + messages.text("board.movesLeft", state.movesLeft())));
    }

    String place(int cell) {
        return messages.text("board.place", Cell.column(cell) + 1, Cell.row(cell) + 1);
    }

    private String contents(Board board, int cell) {
        int piece = board.piece(cell);
        return messages.text(piece == Thing.NONE ? "board.empty" : "thing." + Looks.of(piece));
    }

    private Element element(int cell) {
        return Objects.requireNonNull(cells.get(cell));
    }
}
