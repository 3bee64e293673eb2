package dev.gemfall.client.match;

import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Ease;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Link;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.obstacle.Flasks;
import dev.gemfall.rules.match.obstacle.Mail;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which actor plays the thing in each place, as of the end of all that has been planned. One unit is one cell. */
final class Scene {
    private static final int FIXTURE_DEPTH = 70;

    /** What a piece takes along when it moves. */
    static final List<Layer> MOVING_LAYERS = List.of(Layer.PIECE, Layer.LABEL);

    /** A thing on the board and its actor. A big thing is in its top-left cell alone. */
    record Part(int thing, Actor actor) {}

    private final Map<Integer, Part> parts = new HashMap<>();

    static double x(int cell) {
        return Cell.column(cell) + 0.5;
    }

    static double y(int cell) {
        return Cell.row(cell) + 0.5;
    }

    /** Puts an actor's top-left cell somewhere between two cells. */
    static void place(Actor actor, int from, int to, double progress) {
        actor.moveTo(
                Ease.between(x(from), x(to), progress) + (actor.width - 1) / 2,
                Ease.between(y(from), y(to), progress) + (actor.height - 1) / 2);
    }

    /** Whether a thing has an actor of its own. */
    static boolean isShown(int thing) {
        return thing != Thing.NONE && Thing.part(thing) == 0;
    }

    /** A new part, not yet in any place or on the stage. */
    static Part cast(int thing, int cell) {
        Kind kind = Thing.kind(thing);
        int state = Thing.state(thing);
        Actor actor = new Actor(depthOf(kind), 0, 0).showing(Looks.of(thing), kind.has(Trait.BIG) ? 2 : 1);
        if (kind instanceof Bonus) {
            // On a halo, so that it stands out among the gems.
            actor.props.add(new Actor(0, 0, 0).showing(actor.sprite, 1.06));
            actor.sprite = "halo";
        }
        if (kind instanceof Mail) {
            actor.width = Mail.width(state);
            actor.height = Mail.height(state);
        }
        for (int slot = 0; kind instanceof Flasks && slot < Flasks.SLOTS; slot++) {
            if (Flasks.colourIn(state, slot) != Gem.NO_COLOUR) {
                actor.props.add(new Actor(0, slot % 2 == 0 ? -0.42 : 0.42, slot < 2 ? -0.44 : 0.41)
                        .showing(Looks.ofFlask(Flasks.colourIn(state, slot)), 0.81));
            }
        }
        place(actor, cell, cell, 1);
        return new Part(thing, actor);
    }

    /** The actors of teleports, separators and ways out, which never change. */
    static List<Actor> fixtures(MatchLevel level) {
        List<Actor> actors = links(level.grid().teleports(), level.grid().separators());
        for (int cell : Looks.hasWaysOut(level) ? level.reach().bottoms().toList() : List.<Integer>of()) {
            actors.add(new Actor(FIXTURE_DEPTH, x(cell), y(cell) + 0.49).showing("way-out", 0.4));
        }
        return actors;
    }

    static List<Actor> links(List<Link> teleports, List<Link> separators) {
        List<Actor> actors = new ArrayList<>();
        for (int pair = 0; pair < teleports.size(); pair++) {
            Link teleport = teleports.get(pair);
            actors.add(fixture("teleport-in", x(teleport.from()), y(teleport.from()) - 0.14));
            actors.add(fixture("teleport-out", x(teleport.to()), y(teleport.to()) + 0.14));
            // The same small gem on both ends tells which leads where.
            String mark = Looks.of(Thing.gem(pair % Gem.MOST_COLOURS));
            actors.add(new Actor(FIXTURE_DEPTH, x(teleport.from()), y(teleport.from()) + 0.46).showing(mark, 0.3));
            actors.add(new Actor(FIXTURE_DEPTH, x(teleport.to()), y(teleport.to()) - 0.46).showing(mark, 0.3));
        }
        for (Link separator : separators) {
            Actor bar = fixture("separator", 0, 0);
            place(bar, separator.from(), separator.to(), 0.5);
            bar.turn = Cell.row(separator.from()) == Cell.row(separator.to()) ? Math.PI / 2 : 0;
            actors.add(bar);
        }
        return actors;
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
        List<Actor> actors = new ArrayList<>();
        for (Layer layer : MOVING_LAYERS) {
            Part part = at(layer, cell);
            if (part != null) {
                actors.add(part.actor());
            }
        }
        return actors;
    }

    void exchange(int a, int b) {
        MOVING_LAYERS.forEach(layer -> put(layer, a, put(layer, b, at(layer, a))));
    }

    /** Drawn thicker than its art, which at a phone's size would be a hairline. */
    private static Actor fixture(String sprite, double x, double y) {
        Actor actor = new Actor(FIXTURE_DEPTH, x, y).showing(sprite, 1);
        actor.scaleY = 1.5;
        return actor;
    }

    private static int depthOf(Kind kind) {
        return switch (kind.layer()) {
            case MAIL -> 10;
            case FLOOR -> 20;
            case PIECE -> kind.has(Trait.FALLS) ? 30 : 35;
            case HOLD -> 40;
            case LABEL -> 45;
            case COVER -> 50;
            case SPAWNER -> 60;
        };
    }

    private static int key(Layer layer, int cell) {
        return cell * Layer.ALL.size() + Layer.ALL.indexOf(layer);
    }
}
