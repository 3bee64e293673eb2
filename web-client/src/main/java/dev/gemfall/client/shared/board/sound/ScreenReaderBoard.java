package dev.gemfall.client.shared.board.sound;

import dev.gemfall.client.shared.board.painting.BoardLayout;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.board.ReadOnlyBoard;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The board for a screen reader: an unseen grid that lies exactly over the drawn one, and each outcome in words. */
public final class ScreenReaderBoard {
    private final Element grid;
    private final Element announcer;
    private final Translations messages;
    private final MatchLevel level;
    private final Map<Integer, Element> cells = new HashMap<>();
    private final String idPrefix = "cell-" + (int) (Math.random() * 1e9) + "-";
    private int selected = Cell.NONE;

    public ScreenReaderBoard(Element root, MatchLevel level, Translations messages) {
        this.level = level;
        Grid shape = level.grid();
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

    public void focus() {
        grid.focus();
    }

    public void resize(BoardLayout layout) {
        grid.setStyle("left", layout.left() + "px");
        grid.setStyle("top", layout.top() + "px");
        grid.setStyle("--cell", layout.cellSize() + "px");
    }

    public void describe(Board board) {
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            element(cell).setAttribute("aria-label", contents(board, cell));
        }
    }

    public void show(boolean busy, int picked, int cursor) {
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

    public void say(String words) {
        // A new node each time, or the same words twice would be read only once.
        announcer.setText("");
        announcer.add("p").setText(words);
    }

    public void sayOutcome(List<? extends Event> events, MatchState state) {
        int cleared = 0;
        boolean shuffled = false;
        for (Event event : events) {
            cleared += event instanceof MatchEvent.Counted ? 1 : 0;
            shuffled |= event instanceof MatchEvent.Laid laid && laid.why() == MatchListener.Laying.SHUFFLE;
        }
        int moves = state.limit().movesLeft();
        String words = messages.text("board.cleared", cleared, state.score());
        words += shuffled ? " " + messages.text("board.shuffled") : "";
        say(words + (moves < 0 ? "" : " " + messages.text("board.movesLeft", moves)));
    }

    public String place(int cell) {
        return messages.text("board.place", Cell.column(cell) + 1, Cell.row(cell) + 1);
    }

    /** Only what a sighted player could see: not what is under a cover, and no buried mail. */
    private String contents(Board board, int cell) {
        List<String> words = new ArrayList<>();
        for (CellLayer layer : board.isHidden(cell) ? List.of(CellLayer.COVER) : CellLayer.ALL) {
            int thing = board.thing(layer, layer == CellLayer.PIECE ? board.corner(cell) : cell);
            if (thing != PackedThing.NONE && layer != CellLayer.MAIL) {
                int layers = PackedThing.kind(thing).layers(PackedThing.state(thing));
                String name = messages.text(PieceSpriteNames.nameOf(thing));
                words.add(layers == 1 ? name : messages.text("board.layers", layers, name));
            } else if (layer == CellLayer.PIECE) {
                words.add(messages.text("board.empty"));
            }
        }
        for (Kind kind : level.kinds()) {
            if (kind instanceof BuriedMail mail && mail.showsAt(new ReadOnlyBoard(board, level.reach()), cell)) {
                words.add(messages.text("thing." + mail.word()));
            }
        }
        if (PieceSpriteNames.hasWaysOut(level) && level.reach().bottoms().contains(cell)) {
            words.add(messages.text("board.wayOut"));
        }
        Grid shape = board.grid();
        if (shape.isEntrance(cell) || shape.isExit(cell)) {
            words.add(messages.text(shape.isEntrance(cell) ? "board.entrance" : "board.exit"));
        }
        for (CellLink separator : shape.separators()) {
            if (separator.from() == cell || separator.to() == cell) {
                words.add(messages.text("board.separator", place(separator.from() + separator.to() - cell)));
            }
        }
        return String.join(", ", words);
    }

    private Element element(int cell) {
        return Objects.requireNonNull(cells.get(cell));
    }
}
