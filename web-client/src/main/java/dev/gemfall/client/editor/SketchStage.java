package dev.gemfall.client.editor;

import dev.gemfall.client.match.StillBoard;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Stage;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Link;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Layered;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.GemKinds;
import java.util.List;

/** Puts a sketch's things on a stage. */
final class SketchStage {
    private static final int MARK_DEPTH = 65;

    private final Stage stage = new Stage();
    private final Tiles tiles;
    private final GemKinds gems;
    private final boolean annotated;

    private SketchStage(Sketch sketch, boolean annotated) {
        this.annotated = annotated;
        tiles = Tiles.of(sketch);
        gems = sketch.gems();
        for (int cell : tiles.cells()) {
            tiles.at(cell).words().forEach(word -> add(word, cell));
        }
        StillBoard.links(onBoard(Links.TELEPORTS.in(sketch)), onBoard(Links.SEPARATORS.in(sketch)))
                .forEach(stage::add);
    }

    /** Much as a player would see it. */
    static Stage plain(Sketch sketch) {
        return new SketchStage(sketch, false).stage;
    }

    /** With random gems faint, layers counted, and what is buried or covered showing. */
    static Stage annotated(Sketch sketch) {
        return new SketchStage(sketch, true).stage;
    }

    private void add(TileWord word, int cell) {
        boolean random = word.equals(TileWord.RANDOM_GEM);
        int thing = random ? Thing.gem((Cell.column(cell) + 2 * Cell.row(cell)) % gems.count()) : word.thing(gems);
        if (thing == Thing.NONE) {
            if (!List.of(TileWord.HOLE, TileWord.NO_PIECE, TileWord.PART).contains(word)) {
                write("?", cell, 0, 0, 0.7, "#ffd9d6");
            }
            return;
        }
        Actor actor = StillBoard.actor(thing, cell);
        stage.add(actor);
        if (annotated && random) {
            actor.scale(0.56);
            actor.alpha = 0.4;
        } else if (annotated) {
            annotate(actor, thing, cell);
        }
    }

    private void annotate(Actor actor, int thing, int cell) {
        Kind kind = Thing.kind(thing);
        boolean piece = kind.layer() == Layer.PIECE;
        if (kind.has(Trait.HIDES)) {
            actor.alpha = 0.72;
        }
        if (piece && tiles.at(cell).on(Layer.FLOOR) != null) {
            actor.scale(kind.has(Trait.BIG) ? 0.92 : 0.84);
        }
        if (kind instanceof Layered && kind.layers(Thing.state(thing)) > 1) {
            String layers = String.valueOf(kind.layers(Thing.state(thing)));
            write(
                    layers,
                    cell,
                    piece ? actor.width - 0.7 : -0.32,
                    actor.height - 0.68,
                    0.3,
                    piece ? "#fff" : "#d6ff9e");
        }
        if (kind.layer() == Layer.MAIL) {
            Actor ghost = new Actor(MARK_DEPTH, actor.x, actor.y).showing(actor.sprite, actor.width);
            ghost.height = actor.height;
            ghost.alpha = 0.5;
            stage.add(ghost);
        }
    }

    /** At an offset from the middle of a cell. */
    private void write(String text, int cell, double right, double down, double size, String colour) {
        Actor mark = new Actor(MARK_DEPTH, Cell.column(cell) + 0.5 + right, Cell.row(cell) + 0.5 + down);
        mark.text = text;
        mark.height = size;
        mark.colour = colour;
        stage.add(mark);
    }

    private List<Link> onBoard(List<Link> links) {
        return links.stream()
                .filter(link -> tiles.has(link.from()) && tiles.has(link.to()))
                .toList();
    }
}
