package dev.gemfall.rules.match.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.ColumnMasks;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.SelfCollecting;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.RandomGames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each short cut of the engine gives what the long way gives, in positions from random games on random levels. */
class ShortCutsTest {
    private static final int LEVELS = 300;
    private static final int MOVES = 8;
    private static final List<Turn> TURNS = new ArrayList<>();

    /** A position, its listed moves, and the one that was made. */
    private record Turn(String name, MatchState position, List<Integer> moves, int move) {}

    @BeforeAll
    static void play() {
        int[] moves = new int[Move.MOST];
        for (int seed = 0; seed < LEVELS; seed++) {
            MatchState state = new MatchState(MatchLevelReader.read(new RandomGames(seed).level()));
            MoveResolver resolver = new MoveResolver(state);
            Rng rng = new Rng(seed);
            resolver.start(seed);
            // With few colours, nearly every chain runs to its bound.
            int turns = state.level.gems().count() < 4 ? 1 : MOVES;
            for (int turn = 0; turn < turns && state.status() == Status.PLAYING; turn++) {
                List<Integer> listed = Arrays.stream(moves, 0, resolver.listMoves(moves))
                        .boxed()
                        .toList();
                int move = listed.get(rng.below(listed.size()));
                TURNS.add(new Turn("level " + seed + ", turn " + turn, state.copy(), listed, move));
                resolver.move(move);
            }
        }
        assertThat(TURNS).hasSizeGreaterThan(LEVELS * MOVES / 3);
    }

    @Test
    void closingAllGapsAtOnceIsFallingBeatByBeat() {
        MatchListener follower = new MatchListener() {
            @Override
            public boolean followsFalls() {
                return true;
            }
        };
        for (Turn turn : TURNS) {
            MatchState fast = turn.position.copy();
            MatchState slow = turn.position.copy();
            resolver(fast, MatchListener.NOBODY).move(turn.move);
            resolver(slow, follower).move(turn.move);
            assertThat(fast.hash()).as(turn.name).isEqualTo(slow.hash());
            assertThat(fast.changes()).as(turn.name).isEqualTo(slow.changes());
        }
    }

    @Test
    void lookingAroundASwapFindsWhatScanningTheBoardFinds() {
        for (Turn turn : TURNS) {
            MatchState local = turn.position.copy();
            MatchState scanned = turn.position.copy();
            scanned.versionWithoutMatch = -1;
            Recorder fromLocal = new Recorder();
            Recorder fromScan = new Recorder();
            resolver(local, fromLocal).glanceAt(turn.move);
            resolver(scanned, fromScan).glanceAt(turn.move);
            assertThat(fromLocal.heard).as(turn.name).isEqualTo(fromScan.heard);
        }
    }

    @Test
    void aPreviewTellsWhatAGlanceTellsOrNothing() {
        int previews = 0;
        for (Turn turn : TURNS) {
            Recorder previewed = new Recorder();
            Recorder glanced = new Recorder();
            SwapPreview preview = new SwapPreview(turn.position.level, previewed);
            MatchState trial = turn.position.copy();
            MoveResolver resolver = resolver(trial, glanced);
            preview.study(turn.position);
            for (int move : turn.moves) {
                int changes = preview.tell(turn.position, move);
                if (changes != SwapPreview.NOT_PLAIN) {
                    resolver.imagineWithoutRefills(turn.position, 0);
                    int before = trial.changes();
                    resolver.glanceAt(move);
                    assertThat(changes).as(turn.name).isEqualTo(trial.changes() - before);
                    previews++;
                }
            }
            assertThat(previewed.heard).as(turn.name).isEqualTo(glanced.heard);
        }
        assertThat(previews).isGreaterThan(TURNS.size());
    }

    @Test
    void noReviewThatWasSkippedWouldHaveChangedAnything() {
        for (Turn turn : TURNS) {
            MatchState state = turn.position.copy();
            EngineActions actions = new EngineActions(state, new MatchListenerHolder());
            new KindHooks(state, actions).review();
            String reviewed = state.hash();
            for (Kind kind : state.level.kinds()) {
                if (kind instanceof SelfCollecting hook) {
                    hook.review(actions);
                }
            }
            assertThat(state.hash()).as(turn.name).isEqualTo(reviewed);
        }
    }

    @Test
    void theCensusHasWhatTheCellsHave() {
        for (Turn turn : TURNS) {
            BoardQueries board = turn.position.sight();
            for (Kind kind : turn.position.level.kinds()) {
                List<Integer> cells = cellsOf(turn.position.board).stream()
                        .filter(cell -> kind.isAt(board, cell))
                        .toList();
                int gives = cells.stream()
                        .mapToInt(cell -> kind.gives(board.state(kind.layer(), cell)))
                        .sum();
                assertThat(List.of(
                                board.addCellsOf(kind, new CellSet()).toList(),
                                board.countOf(kind),
                                board.leftOf(kind)))
                        .as(turn.name)
                        .isEqualTo(List.of(cells, cells.size(), gives));
            }
        }
    }

    @Test
    void theColumnsAndTheRowsWithObstaclesHaveWhatTheCellsHave() {
        for (Turn turn : TURNS) {
            Board board = turn.position.board;
            ColumnMasks columns = board.columns();
            assertThat(cellsOf(board)).as(turn.name).allMatch(cell -> {
                int column = Cell.column(cell);
                int row = Cell.row(cell);
                boolean stops = !board.isOpen(cell) && !board.canFall(cell) && !board.letsPass(cell);
                return has(columns.open(column), row) == board.isOpen(cell)
                        && has(columns.withGaps(), column) == (columns.open(column) != 0)
                        && has(columns.stopping(column), row) == stops
                        && has(columns.passable(column), row) == board.letsPass(cell)
                        && has(columns.spawning(column), row) == board.spawns(cell)
                        && (has(board.obstacleRows(), row) || board.touchableInRow(row) == 0);
            });
        }
    }

    @Test
    void everyKindIsFoundAtItsIndex() {
        List<Kind> kinds = KindCatalogue.kinds();
        assertThat(kinds).allMatch(kind -> KindCatalogue.indexOf(kind) == kinds.indexOf(kind));
    }

    private static MoveResolver resolver(MatchState state, MatchListener listener) {
        MoveResolver resolver = new MoveResolver(state);
        resolver.reportTo(listener);
        return resolver;
    }

    private static List<Integer> cellsOf(Board board) {
        return IntStream.range(0, board.grid().cellCount())
                .mapToObj(board.grid()::cell)
                .toList();
    }

    private static boolean has(int mask, int bit) {
        return ((mask >> bit) & 1) != 0;
    }

    private static final class Recorder implements MatchListener {
        final List<List<Object>> heard = new ArrayList<>();

        @Override
        public void changed(int cell, CellLayer layer, int was, int now) {
            heard.add(List.of("changed", cell, layer, was, now));
        }

        @Override
        public void counted(int cell, int counter) {
            heard.add(List.of("counted", cell, counter));
        }

        @Override
        public void scored(int points) {
            heard.add(List.of("scored", points));
        }
    }
}
