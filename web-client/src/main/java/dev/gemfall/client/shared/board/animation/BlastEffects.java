package dev.gemfall.client.shared.board.animation;

import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreX;
import static dev.gemfall.client.shared.board.animation.BoardSpriteTracker.centreY;

import dev.gemfall.client.shared.animation.Easing;
import dev.gemfall.client.shared.animation.ParticleEffects;
import dev.gemfall.client.shared.animation.Sprite;
import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Shows each kind of blast. Every effect also says how long after its start it reaches a cell. */
record BlastEffects(ParticleEffects effects, Grid grid) {
    static final double FLIGHT = 0.55;

    /** Seconds for a cell. */
    private static final double ROCKET_PACE = 0.035;

    private static final double TOOL_PACE = 0.06;
    private static final double HAMMER_SWING = 0.3;
    private static final double RAINBOW = 0.55;
    private static final int DEPTH = ParticleEffects.PARTICLE_DEPTH + 1;

    IntToDoubleFunction plan(MatchEvent.Blasted blast, double start) {
        int at = blast.origin();
        return switch (blast.name()) {
            case "rocket-h" -> rockets(start, at, 0, -1);
            case "rocket-v" -> rockets(start, at, -1, 0);
            case "rocket+rocket" -> rockets(start, at, 0, 0);
            case "rocket+bomb" -> {
                effects.flare(start, "fx-burst", centreX(at), centreY(at), 4);
                yield rockets(start, at, 1, 1);
            }
            case "bomb" -> explosion(start, at, "bomb", 0.1, 3.8);
            case "bomb+bomb" -> explosion(start, at, "bomb", 0.3, 6.4);
            case "multicolor+multicolor" -> explosion(start, at, "multicolor", 0.45, 12);
            case "multicolor" -> rainbow(start, at, blast.cells(), RAINBOW);
            case "multicolor+bonus" -> rainbow(start, at, List.of(), 0);
            case "hammer" -> hammer(start, at);
            case "vacuum" -> sweep(start, "vacuum", Cell.at(0, Cell.row(at)), Direction.RIGHT, grid.columns());
            case "roller" -> sweep(start, "roller", Cell.at(Cell.column(at), 0), Direction.DOWN, grid.rows());
            case "flyer-strike" -> puff(start, at, "fx-burst", 1.8);
            default -> puff(start, at, "fx-puff", 2.6);
        };
    }

    /** A flyer swings out to one side on its way, with its cargo under it. */
    void flight(MatchEvent.Flew flight, double start) {
        Sprite flyer = new Sprite(DEPTH, 0, 0).showing("flyer", 1);
        if (flight.cargo().thing() != PackedThing.NONE) {
            flyer.props.add(new Sprite(0, 0, 0.6)
                    .showing(PieceSpriteNames.of(flight.cargo().thing()), 0.75));
        }
        double side = Cell.column(flight.to()) * 2 < grid.columns() ? 1 : -1;
        effects.during(start, FLIGHT, flyer, progress -> {
            double lift = Easing.thereAndBack(progress);
            BoardSpriteTracker.place(flyer, flight.from(), flight.to(), progress * progress);
            flyer.moveTo(flyer.x + side * lift, flyer.y - 0.7 * lift);
            flyer.turn = -side * 0.5 * lift;
            flyer.scale(1 + 0.5 * lift);
        });
    }

    /** A spark that runs from one cell to another, and arrives at the given time. */
    void spark(double arrival, int from, int to) {
        Sprite spark = new Sprite(DEPTH, 0, 0).showing("sparkle", 1);
        effects.during(arrival - 0.18, 0.18, spark, progress -> {
            BoardSpriteTracker.place(spark, from, to, progress);
            spark.turn = progress * 3;
        });
    }

    /** Pairs of rockets along the rows and columns up to so many from a cell; -1 for none that way. */
    private IntToDoubleFunction rockets(double start, int at, int rowsAway, int columnsAway) {
        for (Direction direction : Direction.ALL) {
            boolean sideways = direction.rows() == 0;
            int away = sideways ? rowsAway : columnsAway;
            for (int lane = -away; lane <= away; lane++) {
                int column = Cell.column(at) + (sideways ? 0 : lane);
                int row = Cell.row(at) + (sideways ? lane : 0);
                if (grid.spans(new Position(column, row))) {
                    rocket(start, Cell.at(column, row), direction);
                }
            }
        }
        return cell -> ROCKET_PACE * distance(at, cell);
    }

    private void rocket(double start, int from, Direction direction) {
        int toEdge = switch (direction) {
            case LEFT -> Cell.column(from);
            case UP -> Cell.row(from);
            case RIGHT -> grid.columns() - 1 - Cell.column(from);
            case DOWN -> grid.rows() - 1 - Cell.row(from);
        };
        Sprite rocket = new Sprite(DEPTH, 0, 0).showing("fx-rocket", 1.3);
        rocket.turn = Math.atan2(direction.rows(), direction.columns());
        double length = toEdge + 1.5;
        effects.during(start, length * ROCKET_PACE, rocket, progress -> {
            rocket.moveTo(
                    centreX(from) + direction.columns() * length * progress,
                    centreY(from) + direction.rows() * length * progress);
            rocket.alpha = length * (1 - progress);
        });
        for (int step = 0; step <= toEdge; step++) {
            double x = centreX(from) + direction.columns() * step;
            double y = centreY(from) + direction.rows() * step;
            effects.flare(start + step * ROCKET_PACE, "fx-puff", x, y, 0.9);
        }
    }

    private IntToDoubleFunction explosion(double start, int at, String sprite, double fuse, double size) {
        Sprite charge = new Sprite(DEPTH, centreX(at), centreY(at)).showing(sprite, 2);
        effects.during(start, fuse, charge, progress -> {
            charge.scale(0.5 + Math.min(1, fuse * 2) * progress);
            charge.turn = 0.2 * Math.sin(progress * fuse * 50);
        });
        effects.flare(start + fuse, "fx-burst", centreX(at), centreY(at), size);
        effects.scatter(start + fuse, "fx-puff", centreX(at), centreY(at), 8);
        return cell -> fuse + 0.04 * distance(at, cell);
    }

    /** The ball spins while it marks its gems one by one, and then they all go together. */
    private IntToDoubleFunction rainbow(double start, int at, List<Integer> gems, double delay) {
        Sprite ball = new Sprite(DEPTH, centreX(at), centreY(at)).showing("multicolor", 1.5);
        effects.during(start, RAINBOW + 0.1, ball, progress -> {
            ball.turn = 9 * progress * progress;
            ball.scale(0.67 + 0.4 * Easing.thereAndBack(progress));
        });
        for (int i = 0; i < gems.size(); i++) {
            double arrival = start + Easing.between(0.18, RAINBOW - 0.08, (double) i / gems.size());
            spark(arrival, at, gems.get(i));
            effects.flare(arrival, "sparkle", centreX(gems.get(i)), centreY(gems.get(i)), 1.3);
        }
        return cell -> delay;
    }

    private IntToDoubleFunction hammer(double start, int at) {
        Sprite hammer = new Sprite(DEPTH, 0, 0).showing("hammer", 1.6);
        effects.during(start, HAMMER_SWING + 0.1, hammer, progress -> {
            double raised = progress < 0.55 ? Easing.out(progress / 0.55) : Math.max(0, 1 - (progress - 0.55) * 5);
            hammer.moveTo(centreX(at) + 0.4 + 0.4 * raised, centreY(at) - 0.1 - 0.7 * raised);
            hammer.turn = -0.6 + 1.3 * raised;
        });
        effects.flare(start + HAMMER_SWING, "fx-burst", centreX(at), centreY(at), 1.8);
        return cell -> HAMMER_SWING;
    }

    private IntToDoubleFunction sweep(double start, String sprite, int first, Direction direction, int length) {
        Sprite tool = new Sprite(DEPTH, 0, 0).showing(sprite, 1.6);
        effects.during(start, (length + 1) * TOOL_PACE, tool, progress -> {
            double along = (length + 1) * progress - 1;
            tool.moveTo(centreX(first) + direction.columns() * along, centreY(first) + direction.rows() * along);
            tool.alpha = 4 * Easing.thereAndBack(progress);
        });
        return cell -> TOOL_PACE * (0.5 + (direction == Direction.RIGHT ? Cell.column(cell) : Cell.row(cell)));
    }

    private IntToDoubleFunction puff(double start, int at, String sprite, double size) {
        effects.flare(start, sprite, centreX(at), centreY(at), size);
        return cell -> 0;
    }

    private static int distance(int a, int b) {
        return Math.max(Math.abs(Cell.column(a) - Cell.column(b)), Math.abs(Cell.row(a) - Cell.row(b)));
    }
}
