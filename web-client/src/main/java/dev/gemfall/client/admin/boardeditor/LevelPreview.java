package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.board.BoardThumbnail;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;
import dev.gemfall.rules.match.level.GemKinds;
import java.util.List;

/** Puts a sketch's things on a stage. */
final class LevelPreview {
    private static final int MARK_DEPTH = 65;

    private final SpriteLayer stage = new SpriteLayer();
    private final Tiles tiles;
    private final GemKinds gems;
    private final boolean annotated;

    private LevelPreview(Sketch sketch, boolean annotated) {
        this.annotated = annotated;
        tiles = Tiles.of(sketch);
        gems = sketch.gems();
        for (int cell : tiles.cells()) {
            tiles.at(cell).words().forEach(word -> add(word, cell));
        }
        BoardThumbnail.links(onBoard(Links.TELEPORTS.in(sketch)), onBoard(Links.SEPARATORS.in(sketch)))
                .forEach(stage::add);
    }

    /** Much as a player would see it. */
    static SpriteLayer plain(Sketch sketch) {
        return new LevelPreview(sketch, false).stage;
    }

    /** With random gems faint, layers counted, and what is buried or covered showing. */
    static SpriteLayer annotated(Sketch sketch) {
        return new LevelPreview(sketch, true).stage;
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
        Sprite actor = BoardThumbnail.actor(thing, cell);
        stage.add(actor);
        if (annotated && random) {
            actor.scale(0.56);
            actor.alpha = 0.4;
        } else if (annotated) {
            annotate(actor, thing, cell);
        }
    }

    private void annotate(Sprite actor, int thing, int cell) {
        Kind kind = PackedThing.kind(thing);
        boolean piece = kind.layer() == CellLayer.PIECE;
        if (kind.has(KindTrait.HIDES)) {
            actor.alpha = 0.72;
        }
        if (piece && tiles.at(cell).on(CellLayer.FLOOR) != null) {
            actor.scale(kind.has(KindTrait.BIG) ? 0.92 : 0.84);
        }
        if (kind instanceof LayeredKind && kind.layers(PackedThing.state(thing)) > 1) {
            String layers = String.valueOf(kind.layers(PackedThing.state(thing)));
            write(
                    layers,
                    cell,
                    piece ? actor.width - 0.7 : -0.32,
                    actor.height - 0.68,
                    0.3,
                    piece ? "#fff" : "#d6ff9e");
        }
        if (kind.layer() == CellLayer.MAIL) {
            Sprite ghost = new Sprite(MARK_DEPTH, actor.x, actor.y).showing(actor.sprite, actor.width);
            ghost.height = actor.height;
            ghost.alpha = 0.5;
            stage.add(ghost);
        }
    }

    /** At an offset from the middle of a cell. */
    private void write(String text, int cell, double right, double down, double size, String colour) {
        Sprite mark = new Sprite(MARK_DEPTH, Cell.column(cell) + 0.5 + right, Cell.row(cell) + 0.5 + down);
        mark.text = text;
        mark.height = size;
        mark.colour = colour;
        stage.add(mark);
    }

    private List<CellLink> onBoard(List<CellLink> links) {
        return links.stream()
                .filter(link -> tiles.has(link.from()) && tiles.has(link.to()))
                .toList();
    }
}
