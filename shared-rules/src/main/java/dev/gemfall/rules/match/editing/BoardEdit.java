package dev.gemfall.rules.match.editing;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.GemAttachment;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** One change to the board of a level. A new thing takes its layer, and drives out only what cannot stay beside it. */
public final class BoardEdit {
    /** As the eye sees them, from the top. */
    private static final List<CellLayer> ERASING_ORDER = List.of(
            CellLayer.SPAWNER,
            CellLayer.COVER,
            CellLayer.LABEL,
            CellLayer.HOLD,
            CellLayer.PIECE,
            CellLayer.FLOOR,
            CellLayer.MAIL);

    private final EditableLevel level;
    private final TileGrid tiles;
    private final GemKinds gems;

    public BoardEdit(EditableLevel level) {
        this.level = level;
        tiles = TileGrid.of(level);
        gems = level.gems();
    }

    /** The cells that a word painted here takes, its own first. A large thing moves in from the edge to fit. */
    public List<Integer> footprint(int cell, TileWord word) {
        Position size = sizeOf(word);
        int column = Math.max(0, Math.min(Cell.column(cell), tiles.columns() - size.column()));
        int row = Math.max(0, Math.min(Cell.row(cell), tiles.rows() - size.row()));
        return tiles.area(Cell.at(column, row), size);
    }

    public EditableLevel paint(int cell, TileWord word) {
        CellLayer layer = Objects.requireNonNull(word.layer());
        List<Integer> cells = footprint(cell, word);
        cells.forEach(part -> clear(layer, part));
        if (word.equals(TileWord.HOLE)) {
            tiles.set(cell, Tile.HOLE);
            return unlink(tiles.into(level), cell);
        }
        put(cells.get(0), word);
        if (!word.isBig()) {
            return tiles.into(level);
        }
        cells.subList(1, cells.size()).forEach(part -> put(part, TileWord.PART));
        return LinkList.SEPARATORS.remove(
                tiles.into(level), bar -> cells.contains(bar.from()) && cells.contains(bar.to()));
    }

    /** Takes the topmost thing off a cell, and from a plain cell its teleports and separators. */
    public EditableLevel erase(int cell) {
        Tile tile = tiles.at(cell);
        tiles.set(cell, tile.without(word -> word.layer() == null));
        for (CellLayer layer : ERASING_ORDER) {
            if (!tiles.at(cell).equals(tile) || clear(layer, cell)) {
                return tiles.into(level);
            }
        }
        return unlink(level, cell);
    }

    /** Writes a cell as it was typed. */
    public EditableLevel type(int cell, String text) {
        String words = text.replace(" ", "").replace("\t", "");
        tiles.set(cell, words.isEmpty() ? Tile.PLAIN : new Tile(words));
        return tiles.into(level);
    }

    /** Gives the board another size, and moves all on it. What no longer fits goes, whole. */
    public EditableLevel resize(int columns, int rows, int right, int down) {
        TileGrid frame = new TileGrid(columns, rows);
        IntUnaryOperator moved = cell -> frame.cellAt(Cell.column(cell) + right, Cell.row(cell) + down);
        for (int cell : tiles.cells()) {
            if (moved.applyAsInt(cell) == Cell.NONE) {
                clear(CellLayer.PIECE, cell);
                clear(CellLayer.MAIL, cell);
            }
        }
        for (int cell : tiles.cells()) {
            if (moved.applyAsInt(cell) != Cell.NONE) {
                frame.set(moved.applyAsInt(cell), tiles.at(cell));
            }
        }
        EditableLevel resized = frame.into(level);
        for (LinkList links : LinkList.values()) {
            resized = links.change(resized, link -> {
                CellLink next = new CellLink(moved.applyAsInt(link.from()), moved.applyAsInt(link.to()));
                return LinkList.touches(next, Cell.NONE) ? null : next;
            });
        }
        return resized;
    }

    /** The cells that a word takes across and down. */
    private Position sizeOf(TileWord word) {
        int thing = word.thing(gems);
        if (thing != PackedThing.NONE && PackedThing.kind(thing) instanceof BuriedMail) {
            return new Position(
                    BuriedMail.width(PackedThing.state(thing)), BuriedMail.height(PackedThing.state(thing)));
        }
        return word.isBig() ? new Position(2, 2) : new Position(1, 1);
    }

    private void put(int cell, TileWord word) {
        if (word.layer() == CellLayer.PIECE) {
            tiles.set(cell, tiles.at(cell).with(word).without(other -> clash(word, other)));
            return;
        }
        if (clash(tiles.at(cell).piece(), word)) {
            clear(CellLayer.PIECE, cell);
        }
        tiles.set(cell, tiles.at(cell).with(word));
    }

    private boolean clash(TileWord piece, TileWord other) {
        int thing = other.thing(gems);
        if (thing != PackedThing.NONE && PackedThing.kind(thing) instanceof GemAttachment) {
            return !PackedThing.isGem(piece.thing(gems));
        }
        boolean beneath = other.layer() == CellLayer.FLOOR
                || other.layer() == CellLayer.MAIL
                || other.layer() == CellLayer.SPAWNER;
        return beneath && PackedThing.has(piece.thing(gems), KindTrait.PERMANENT);
    }

    /** Removes the whole of whatever lies on one layer of a cell, and tells whether there was anything. */
    private boolean clear(CellLayer layer, int cell) {
        boolean found = false;
        for (int corner : tiles.area(Cell.at(0, 0), new Position(Cell.column(cell) + 1, Cell.row(cell) + 1))) {
            TileWord word = tiles.at(corner).on(layer);
            if (word == null || word.equals(TileWord.RANDOM_GEM)) {
                continue;
            }
            List<Integer> area = tiles.area(corner, sizeOf(word));
            if (area.contains(cell)) {
                found = true;
                tiles.set(corner, tiles.at(corner).without(word::equals));
                if (word.isBig()) {
                    area.forEach(part -> tiles.set(part, tiles.at(part).without(TileWord.PART::equals)));
                }
            }
        }
        return found;
    }

    private static EditableLevel unlink(EditableLevel level, int cell) {
        Predicate<CellLink> touching = link -> LinkList.touches(link, cell);
        return LinkList.SEPARATORS.remove(LinkList.TELEPORTS.remove(level, touching), touching);
    }
}
