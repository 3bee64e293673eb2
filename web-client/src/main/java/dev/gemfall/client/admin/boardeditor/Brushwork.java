package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.GemAttachment;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.GemKinds;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** What a brush does to a sketch. A new thing takes its layer, and drives out only what cannot stay beside it. */
final class Brushwork {
    /** As the eye sees them, from the top. */
    private static final List<CellLayer> ERASING_ORDER = List.of(
            CellLayer.SPAWNER,
            CellLayer.COVER,
            CellLayer.LABEL,
            CellLayer.HOLD,
            CellLayer.PIECE,
            CellLayer.FLOOR,
            CellLayer.MAIL);

    private final Sketch sketch;
    private final Tiles tiles;
    private final GemKinds gems;

    Brushwork(Sketch sketch) {
        this.sketch = sketch;
        tiles = Tiles.of(sketch);
        gems = sketch.gems();
    }

    /** The cells that a word painted here takes, its own first. A large thing moves in from the edge to fit. */
    List<Integer> footprint(int cell, TileWord word) {
        Position size = word.size(gems);
        int column = Math.max(0, Math.min(Cell.column(cell), tiles.columns - size.column()));
        int row = Math.max(0, Math.min(Cell.row(cell), tiles.rows - size.row()));
        return tiles.area(Cell.at(column, row), size);
    }

    Sketch paint(int cell, TileWord word) {
        CellLayer layer = Objects.requireNonNull(word.layer());
        List<Integer> cells = footprint(cell, word);
        cells.forEach(part -> clear(layer, part));
        if (word.equals(TileWord.HOLE)) {
            tiles.set(cell, Tile.HOLE);
            return unlink(tiles.into(sketch), cell);
        }
        put(cells.get(0), word);
        if (!word.isBig()) {
            return tiles.into(sketch);
        }
        cells.subList(1, cells.size()).forEach(part -> put(part, TileWord.PART));
        return Links.SEPARATORS.remove(
                tiles.into(sketch), bar -> cells.contains(bar.from()) && cells.contains(bar.to()));
    }

    /** Takes the topmost thing off a cell, and from a plain cell its teleports and separators. */
    Sketch erase(int cell) {
        Tile tile = tiles.at(cell);
        tiles.set(cell, tile.without(word -> word.layer() == null));
        for (CellLayer layer : ERASING_ORDER) {
            if (!tiles.at(cell).equals(tile) || clear(layer, cell)) {
                return tiles.into(sketch);
            }
        }
        return unlink(sketch, cell);
    }

    /** Writes a cell as it was typed. */
    Sketch type(int cell, String text) {
        String words = text.replace(" ", "").replace("\t", "");
        tiles.set(cell, words.isEmpty() ? Tile.PLAIN : new Tile(words));
        return tiles.into(sketch);
    }

    /** Gives the board another size, and moves all on it. What no longer fits goes, whole. */
    Sketch reframe(int columns, int rows, int right, int down) {
        Tiles frame = new Tiles(columns, rows);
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
        Sketch reframed = frame.into(sketch);
        for (Links links : Links.values()) {
            reframed = links.change(reframed, link -> {
                CellLink next = new CellLink(moved.applyAsInt(link.from()), moved.applyAsInt(link.to()));
                return Links.touches(next, Cell.NONE) ? null : next;
            });
        }
        return reframed;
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
            List<Integer> area = tiles.area(corner, word.size(gems));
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

    private static Sketch unlink(Sketch sketch, int cell) {
        Predicate<CellLink> touching = link -> Links.touches(link, cell);
        return Links.SEPARATORS.remove(Links.TELEPORTS.remove(sketch, touching), touching);
    }
}
