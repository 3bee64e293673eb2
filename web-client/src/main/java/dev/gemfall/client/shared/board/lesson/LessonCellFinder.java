package dev.gemfall.client.shared.board.lesson;

import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.bonus.Multicolor;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds on a board what a lesson speaks of. */
public final class LessonCellFinder {
    private LessonCellFinder() {}

    /** The lessons that explain all that is unusual about a level's board. */
    public static List<String> lessonsFor(MatchLevel level) {
        List<String> lessons = Lists.map(Lists.filter(level.kinds(), kind -> !(kind instanceof Gem)), Kind::word);
        if (!level.grid().teleports().isEmpty()) {
            lessons.add("teleports");
        }
        if (!level.grid().separators().isEmpty()) {
            lessons.add("separators");
        }
        return lessons;
    }

    /** Null for a lesson that is about no booster. */
    public static @Nullable Booster boosterOf(String lesson) {
        return Lists.first(List.of(Booster.values()), booster -> booster.word().equals(lesson));
    }

    /** Null for a lesson that is about no kind of thing. */
    public static @Nullable Kind kindOf(String lesson) {
        return Lists.first(KindCatalogue.kinds(), kind -> kind.word().equals(lesson));
    }

    /** None for plain gems, which are everywhere, and for what is not on the board or is hidden there. */
    public static List<Integer> cellsOf(String lesson, Board board) {
        Grid grid = board.grid();
        List<Integer> cells = new ArrayList<>();
        for (CellLink link : lesson.equals("teleports")
                ? grid.teleports()
                : lesson.equals("separators") ? grid.separators() : List.<CellLink>of()) {
            cells.addAll(List.of(link.from(), link.to()));
        }
        for (int i = 0; i < grid.cellCount(); i++) {
            int cell = grid.cell(i);
            for (CellLayer layer : board.isHidden(cell) ? List.of(CellLayer.COVER) : CellLayer.ALL) {
                int thing = board.thing(layer, cell);
                if (thing != PackedThing.NONE
                        && !PackedThing.isGem(thing)
                        && isAbout(lesson, PackedThing.kind(thing))) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    /** The move that fires a bonus which the lesson is about; null if the board has none that can be fired. */
    public static @Nullable MatchInput firing(String lesson, Board board) {
        for (int cell : lesson.contains("+") ? List.<Integer>of() : cellsOf(lesson, board)) {
            if (board.canFire(cell)) {
                int beside = board.grid().cellAt(Cell.column(cell) + 1, Cell.row(cell));
                boolean swaps = PackedThing.kind(board.piece(cell)) instanceof Multicolor
                        && beside != Cell.NONE
                        && board.isPlainGem(beside);
                return MatchInput.of(Move.of(cell, swaps ? beside : cell), Input.NO_TICK);
            }
        }
        return null;
    }

    /** A move that does something to what the lesson is about, if there is one, and otherwise the usual hint. */
    public static @Nullable Input moveAbout(String lesson, MatchGame game) {
        Input hint = Hints.next(game);
        if (hint == null
                || lesson.contains("+")
                || cellsOf(lesson, game.position().board()).isEmpty()
                || worksOn(lesson, game, hint)) {
            return hint;
        }
        int[] moves = new int[Move.MOST];
        int count = game.listMoves(moves);
        for (int i = 0; i < count; i++) {
            MatchInput move = MatchInput.of(moves[i], hint.tick());
            if (worksOn(lesson, game, move)) {
                return move;
            }
        }
        return hint;
    }

    /** Only a move's first step counts, since the rest of a chain is luck to a learner. */
    private static boolean worksOn(String lesson, MatchGame game, Input move) {
        List<Integer> cells = cellsOf(lesson, game.position().board());
        List<Event> events = new ArrayList<>();
        try {
            game.copy().play(move, events);
        } catch (Refusal timeIsUp) {
            return false;
        }
        for (Event event : events) {
            if (event instanceof MatchEvent.Stepped step && step.chain() > 1) {
                return false;
            }
            if (event instanceof MatchEvent.Changed change
                    && (cells.contains(change.cell())
                            || isNamed(lesson, change.now().thing()))) {
                return true;
            }
            if (event instanceof MatchEvent.Counted count && cells.contains(count.cell())) {
                return true;
            }
            if (event instanceof MatchEvent.Fell fall && Lists.any(fall.drops(), drop -> bringsDown(drop, lesson))) {
                return true;
            }
        }
        return false;
    }

    private static boolean bringsDown(MatchEvent.Drop drop, String lesson) {
        int piece = drop.piece().thing();
        return isNamed(lesson, piece) && PackedThing.kind(piece).has(KindTrait.LEAVES);
    }

    private static boolean isNamed(String lesson, int thing) {
        return thing != PackedThing.NONE && PackedThing.kind(thing).word().equals(lesson);
    }

    private static boolean isAbout(String lesson, Kind kind) {
        return kind.word().equals(lesson) || (kind instanceof Bonus && lesson.contains("+"));
    }
}
