package dev.gemfall.client.match;

import dev.gemfall.client.stage.Actor;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Layer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which actor plays the thing in each place, as of the end of all that has been planned. One unit is one cell. */
final class Scene {
    static final int PIECE_DEPTH = 30;

    /** A thing on the board and its actor. */
    record Part(int thing, Actor actor) {}

    private final Map<Integer, Part> parts = new HashMap<>();

    static double x(int cell) {
        return Cell.column(cell) + 0.5;
    }

    static double y(int cell) {
        return Cell.row(cell) + 0.5;
    }

    /** A new part, not yet in any place or on the stage. */
    static Part cast(int thing, int cell) {
        return new Part(thing, new Actor(PIECE_DEPTH, x(cell), y(cell)).showing(Looks.of(thing), 1));
    }

    @Nullable
    Part at(Layer layer, int cell) {
        return parts.get(key(layer, cell));
    }

    /** Sets a place, or with null empties it, and gives what was there. */
    @Nullable
    Part put(Layer layer, int cell, @Nullable Part part) {
        return part == null ? parts.remove(key(layer, cell)) : parts.put(key(layer, cell), part);
    }

    /** The actors that move when the piece in a cell does. */
    List<Actor> movers(int cell) {
        Part piece = at(Layer.PIECE, cell);
        return piece == null ? List.of() : List.of(piece.actor());
    }

    void exchange(int a, int b) {
        put(Layer.PIECE, a, put(Layer.PIECE, b, at(Layer.PIECE, a)));
    }

    private static int key(Layer layer, int cell) {
        return cell * Layer.ALL.size() + Layer.ALL.indexOf(layer);
    }
}
