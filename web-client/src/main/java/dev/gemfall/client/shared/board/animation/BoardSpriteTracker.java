package dev.gemfall.client.shared.board.animation;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import dev.gemfall.rules.match.obstacle.FlaskRack;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which sprite shows the thing in each place, as of the end of all that has been planned. One unit is one cell. */
public final class BoardSpriteTracker {
    private static final int FIXTURE_DEPTH = 70;

    /** What a piece takes along when it moves. */
    static final List<CellLayer> MOVING_LAYERS = List.of(CellLayer.PIECE, CellLayer.LABEL);

    /** A thing on the board and its sprite. A big thing is in its top-left cell alone. */
    public record Part(int thing, Sprite sprite) {}

    private final Map<Integer, Part> parts = new HashMap<>();

    static double centreX(int cell) {
        return Cell.column(cell) + 0.5;
    }

    static double centreY(int cell) {
        return Cell.row(cell) + 0.5;
    }

    /** Puts a sprite's top-left cell somewhere between two cells. */
    static void place(Sprite sprite, int from, int to, double progress) {
        sprite.moveTo(
                Easing.between(centreX(from), centreX(to), progress) + (sprite.width - 1) / 2,
                Easing.between(centreY(from), centreY(to), progress) + (sprite.height - 1) / 2);
    }

    /** Whether a thing has a sprite of its own. */
    public static boolean isShown(int thing) {
        return thing != PackedThing.NONE && PackedThing.part(thing) == 0;
    }

    /** A new part, not yet in any place or in view. */
    public static Part newPart(int thing, int cell) {
        Kind kind = PackedThing.kind(thing);
        int state = PackedThing.state(thing);
        Sprite sprite =
                new Sprite(depthOf(kind), 0, 0).showing(PieceSpriteNames.of(thing), kind.has(KindTrait.BIG) ? 2 : 1);
        if (kind instanceof Bonus) {
            // On a halo, so that it stands out among the gems.
            sprite.props.add(new Sprite(0, 0, 0).showing(sprite.picture, 1.06));
            sprite.picture = "halo";
        }
        if (kind instanceof BuriedMail) {
            sprite.width = BuriedMail.width(state);
            sprite.height = BuriedMail.height(state);
        }
        for (int slot = 0; kind instanceof FlaskRack && slot < FlaskRack.SLOTS; slot++) {
            if (FlaskRack.colourIn(state, slot) != Gem.NO_COLOUR) {
                sprite.props.add(new Sprite(0, slot % 2 == 0 ? -0.42 : 0.42, slot < 2 ? -0.44 : 0.41)
                        .showing(PieceSpriteNames.ofFlask(FlaskRack.colourIn(state, slot)), 0.81));
            }
        }
        place(sprite, cell, cell, 1);
        return new Part(thing, sprite);
    }

    /** The sprites of teleports, separators and ways out, which never change. */
    public static List<Sprite> fixtures(MatchLevel level) {
        List<Sprite> sprites = links(level.grid().teleports(), level.grid().separators());
        for (int cell :
                PieceSpriteNames.hasWaysOut(level) ? level.reach().bottoms().toList() : List.<Integer>of()) {
            sprites.add(new Sprite(FIXTURE_DEPTH, centreX(cell), centreY(cell) + 0.49).showing("way-out", 0.4));
        }
        return sprites;
    }

    public static List<Sprite> links(List<CellLink> teleports, List<CellLink> separators) {
        List<Sprite> sprites = new ArrayList<>();
        for (int pair = 0; pair < teleports.size(); pair++) {
            CellLink teleport = teleports.get(pair);
            sprites.add(fixture("teleport-in", centreX(teleport.from()), centreY(teleport.from()) - 0.14));
            sprites.add(fixture("teleport-out", centreX(teleport.to()), centreY(teleport.to()) + 0.14));
            // The same small gem on both ends tells which leads where.
            String mark = PieceSpriteNames.of(PackedThing.gem(pair % Gem.MOST_COLOURS));
            sprites.add(new Sprite(FIXTURE_DEPTH, centreX(teleport.from()), centreY(teleport.from()) + 0.46)
                    .showing(mark, 0.3));
            sprites.add(new Sprite(FIXTURE_DEPTH, centreX(teleport.to()), centreY(teleport.to()) - 0.46)
                    .showing(mark, 0.3));
        }
        for (CellLink separator : separators) {
            Sprite bar = fixture("separator", 0, 0);
            place(bar, separator.from(), separator.to(), 0.5);
            bar.turn = Cell.row(separator.from()) == Cell.row(separator.to()) ? Math.PI / 2 : 0;
            sprites.add(bar);
        }
        return sprites;
    }

    @Nullable
    Part at(CellLayer layer, int cell) {
        return parts.get(key(layer, cell));
    }

    /** Sets a place, or with null empties it, and gives what was there. */
    @Nullable
    Part put(CellLayer layer, int cell, @Nullable Part part) {
        return part == null ? parts.remove(key(layer, cell)) : parts.put(key(layer, cell), part);
    }

    /** The sprites that move when the piece in a cell does. */
    public List<Sprite> movers(int cell) {
        List<Sprite> sprites = new ArrayList<>();
        for (CellLayer layer : MOVING_LAYERS) {
            Part part = at(layer, cell);
            if (part != null) {
                sprites.add(part.sprite());
            }
        }
        return sprites;
    }

    void exchange(int a, int b) {
        MOVING_LAYERS.forEach(layer -> put(layer, a, put(layer, b, at(layer, a))));
    }

    /** Drawn thicker than its art, which at a phone's size would be a hairline. */
    private static Sprite fixture(String picture, double x, double y) {
        Sprite sprite = new Sprite(FIXTURE_DEPTH, x, y).showing(picture, 1);
        sprite.scaleY = 1.5;
        return sprite;
    }

    private static int depthOf(Kind kind) {
        return switch (kind.layer()) {
            case MAIL -> 10;
            case FLOOR -> 20;
            case PIECE -> kind.has(KindTrait.FALLS) ? 30 : 35;
            case HOLD -> 40;
            case LABEL -> 45;
            case COVER -> 50;
            case SPAWNER -> 60;
        };
    }

    private static int key(CellLayer layer, int cell) {
        return cell * CellLayer.ALL.size() + CellLayer.ALL.indexOf(layer);
    }
}
