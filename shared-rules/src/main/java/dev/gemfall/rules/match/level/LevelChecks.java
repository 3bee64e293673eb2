package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.board.ReadOnlyBoard;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import org.jspecify.annotations.Nullable;

/**
 * Checks a level as a whole. A stored level gets only the checks without which the engine would fail or never stop, and
 * those must never become stricter. The others decide whether a new level is admitted, and warn its designer.
 */
final class LevelChecks {
    private final FieldReader fields;
    private final MatchLevel level;
    private final FallPaths paths;
    private final Board board;
    private final BoardQueries queries;
    private final CellSet spawners = new CellSet();

    LevelChecks(FieldReader fields, MatchLevel level, FallPaths paths) {
        this.fields = fields;
        this.level = level;
        this.paths = paths;
        board = level.layout().board();
        queries = new ReadOnlyBoard(board, level.reach());
    }

    void run() {
        for (int i = 0; i < level.grid().cellCount(); i++) {
            checkCell(level.grid().cell(i));
        }
        for (CellLink teleport : level.grid().teleports()) {
            if (paths.loops(teleport)) {
                fields.fault(
                        "teleports",
                        "The teleport from " + Position.of(teleport.from()) + " to " + Position.of(teleport.to())
                                + " makes a loop: what leaves it can fall or slide back into it.");
            }
        }
        if (fields.isNew()) {
            checkSpawns();
            level.goals().collect().forEach(this::checkGoal);
            warnOfPaintedGems();
        }
    }

    private void checkCell(int cell) {
        for (CellLayer layer : CellLayer.ALL) {
            Kind kind = queries.kindAt(layer, cell);
            String fault = kind != null && kind.isAt(queries, cell) ? faultOf(kind, cell) : null;
            if (fault != null) {
                TilePainter.fault(fields, cell, fault);
            }
        }
        if (board.spawns(cell)) {
            spawners.add(cell);
        }
    }

    private @Nullable String faultOf(Kind kind, int cell) {
        if (!fields.isNew()) {
            return kind.fault(queries, cell);
        }
        boolean whole = !kind.has(KindTrait.BIG) || level.grid().isSquare(cell);
        Kind piece = queries.kindAt(CellLayer.PIECE, cell);
        boolean underPiece = kind.layer() == CellLayer.FLOOR || kind.layer() == CellLayer.SPAWNER;
        if (underPiece && piece != null && piece.has(KindTrait.PERMANENT)) {
            return "This " + kind.word() + " can never come into play: the " + piece.word() + " here stays for good.";
        }
        if (kind.has(KindTrait.LEAVES) && whole && !paths.hasWayDown(kind, cell, level.reach())) {
            return "This " + kind.word() + " has no way down to the bottom.";
        }
        return kind.fault(queries, cell);
    }

    private void checkSpawns() {
        if (!level.spawns().isEmpty() && (spawners.isEmpty() || !level.rules().refill())) {
            fields.fault("spawns", "Nothing would drop these: they need a spawner among the tiles, and refill on.");
        }
        for (SpawnRule spawn : level.spawns()) {
            for (int cell : spawners.toList()) {
                if (spawn.kind().has(KindTrait.LEAVES) && !paths.hasWayDown(spawn.kind(), cell, level.reach())) {
                    TilePainter.fault(
                            fields,
                            cell,
                            "A " + spawn.kind().word() + " from this spawner has no way down to the bottom.");
                }
            }
        }
    }

    private void checkGoal(Goal goal) {
        String word = SpellingHints.quote(goal.word());
        boolean spawned = false;
        for (SpawnRule spawn : level.spawns()) {
            spawned |= CounterIndex.of(spawn.kind()) == goal.counter();
        }
        int supply = goal.isGem() || spawned ? Kind.ENDLESS : 0;
        int left = supply;
        for (Kind kind : CounterIndex.kinds(goal.counter())) {
            supply += kind.supply(queries);
            left += kind.left(queries);
        }
        for (Goal saved : level.saved().cleared()) {
            supply = Numbers.cappedSum(supply, saved.counter() == goal.counter() ? saved.amount() : 0);
        }
        if (supply == 0) {
            fields.fault("collect", "Nothing on the board can supply " + word + ".");
        } else if (goal.amount() == Goal.ALL && left >= Kind.ENDLESS) {
            fields.fault("collect", "There is no end to " + word + ", so it needs a count in place of all.");
        } else if (supply < Kind.ENDLESS && goal.amount() > supply) {
            fields.warn(
                    "collect",
                    "The goal asks for " + goal.amount() + " of " + word + ", but the board has only " + supply + ".");
        }
    }

    private void warnOfPaintedGems() {
        CellSet painted = new CellSet();
        for (int i = 0; level.rules().deal() && i < level.grid().cellCount(); i++) {
            int cell = level.grid().cell(i);
            if (PackedThing.isGem(board.piece(cell)) && !level.layout().isRandomGem(cell)) {
                painted.add(cell);
            }
        }
        if (!painted.isEmpty()) {
            fields.warn(
                    "deal",
                    "The deal replaces the painted gems, such as the one at " + Position.of(painted.first())
                            + ". Set deal to false to keep them.");
        }
    }
}
