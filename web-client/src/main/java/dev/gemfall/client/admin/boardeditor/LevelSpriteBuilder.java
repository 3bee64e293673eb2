package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.board.animation.BoardSpriteTracker;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import java.util.List;

/** Puts a level's things on a layer. */
final class LevelSpriteBuilder {
    private static final int MARK_DEPTH = 65;

    private final SpriteLayer layer = new SpriteLayer();
    private final TileGrid tiles;
    private final GemKinds gems;
    private final boolean annotated;

    private LevelSpriteBuilder(EditableLevel level, boolean annotated) {
        this.annotated = annotated;
        tiles = TileGrid.of(level);
        gems = level.gems();
        for (int cell : tiles.cells()) {
            tiles.at(cell).words().forEach(word -> add(word, cell));
        }
        BoardSpriteTracker.links(onBoard(LinkList.TELEPORTS.in(level)), onBoard(LinkList.SEPARATORS.in(level)))
                .forEach(layer::add);
    }

    /** Much as a player would see it. */
    static SpriteLayer plain(EditableLevel level) {
        return new LevelSpriteBuilder(level, false).layer;
    }

    /** With random gems faint, layers counted, and what is buried or covered showing. */
    static SpriteLayer annotated(EditableLevel level) {
        return new LevelSpriteBuilder(level, true).layer;
    }

    private void add(TileWord word, int cell) {
        boolean random = word.equals(TileWord.RANDOM_GEM);
        int thing =
                random ? PackedThing.gem((Cell.column(cell) + 2 * Cell.row(cell)) % gems.count()) : word.thing(gems);
        if (thing == PackedThing.NONE) {
            if (!List.of(TileWord.HOLE, TileWord.NO_PIECE, TileWord.PART).contains(word)) {
                write("?", cell, 0, 0, 0.7, "#ffd9d6");
            }
            return;
        }
        Sprite sprite = BoardSpriteTracker.newPart(thing, cell).sprite();
        layer.add(sprite);
        if (annotated && random) {
            sprite.scale(0.56);
            sprite.alpha = 0.4;
        } else if (annotated) {
            annotate(sprite, thing, cell);
        }
    }

    private void annotate(Sprite sprite, int thing, int cell) {
        Kind kind = PackedThing.kind(thing);
        boolean piece = kind.layer() == CellLayer.PIECE;
        if (kind.has(KindTrait.HIDES)) {
            sprite.alpha = 0.72;
        }
        if (piece && tiles.at(cell).on(CellLayer.FLOOR) != null) {
            sprite.scale(kind.has(KindTrait.BIG) ? 0.92 : 0.84);
        }
        if (kind instanceof LayeredKind && kind.layers(PackedThing.state(thing)) > 1) {
            String layers = String.valueOf(kind.layers(PackedThing.state(thing)));
            double right = piece ? sprite.width - 0.7 : -0.32;
            write(layers, cell, right, sprite.height - 0.68, 0.3, piece ? "#fff" : "#d6ff9e");
        }
        if (kind.layer() == CellLayer.MAIL) {
            Sprite faintCopy = new Sprite(MARK_DEPTH, sprite.x, sprite.y).showing(sprite.picture, sprite.width);
            faintCopy.height = sprite.height;
            faintCopy.alpha = 0.5;
            layer.add(faintCopy);
        }
    }

    /** At an offset from the middle of a cell. */
    private void write(String text, int cell, double right, double down, double size, String colour) {
        Sprite mark = new Sprite(MARK_DEPTH, Cell.column(cell) + 0.5 + right, Cell.row(cell) + 0.5 + down);
        mark.text = text;
        mark.height = size;
        mark.colour = colour;
        layer.add(mark);
    }

    private List<CellLink> onBoard(List<CellLink> links) {
        return Lists.filter(links, link -> tiles.has(link.from()) && tiles.has(link.to()));
    }
}
