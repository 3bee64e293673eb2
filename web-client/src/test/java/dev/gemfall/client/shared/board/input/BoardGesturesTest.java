package dev.gemfall.client.shared.board.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardGesturesTest implements BoardGestures.Target {
    private final MatchGame game = MatchGame.start(
            MatchLevelReader.read(Trees.parse("{tiles: ['. . . . .', '. . . - .', '# . . . bomb']}")),
            1,
            Stakes.PRACTICE,
            new ArrayList<>());
    private final BoardGestures gestures = new BoardGestures(game.level().grid(), this);
    private final List<String> done = new ArrayList<>();

    @Override
    public boolean canPick(int cell) {
        return game.position().board().canSwap(cell);
    }

    @Override
    public boolean canTap(int cell) {
        return game.position().board().canFire(cell);
    }

    @Override
    public void move(int move) {
        done.add(
                Move.isTap(move)
                        ? "tap " + Position.of(Move.to(move))
                        : Position.of(Move.from(move)) + " to " + Position.of(Move.to(move)));
    }

    @Override
    public void refuse(int cell) {
        done.add("not " + Position.of(cell));
    }

    @Test
    void aDragSwapsOnceInItsMainDirectionAsSoonAsItIsLongEnough() {
        gestures.press(1.5, 1.5);
        gestures.drag(1.7, 1.4);
        assertThat(done).isEmpty();

        gestures.drag(1.7, 1.1);
        gestures.drag(3.5, 1.1);
        gestures.release();
        assertThat(done).containsExactly("[1, 1] to [1, 0]");
        assertThat(gestures.picked()).isEqualTo(Cell.NONE);
    }

    @Test
    void aClickPicksAGemAndAClickBesideItSwaps() {
        click(0, 0);
        click(2, 2);
        assertThat(gestures.picked()).isEqualTo(Cell.at(2, 2));

        click(2, 1);
        assertThat(done).containsExactly("[2, 2] to [2, 1]");
    }

    @Test
    void aSecondClickOrOneOffTheBoardPutsTheGemDown() {
        click(1, 1);
        click(1, 1);
        assertThat(gestures.picked()).isEqualTo(Cell.NONE);

        click(0, 0);
        click(-1, 0);
        assertThat(gestures.picked()).isEqualTo(Cell.NONE);
        assertThat(done).isEmpty();
    }

    @Test
    void blocksAndTheEdgeRefuse() {
        click(0, 2);
        gestures.press(4.5, 0.5);
        gestures.drag(5.2, 0.5);
        assertThat(done).containsExactly("not [0, 2]", "not [4, 0]");
    }

    @Test
    void theCursorAppearsInTheMiddleJumpsHolesAndStopsAtTheEdge() {
        List<Position> visited = new ArrayList<>();
        for (int press = 0; press < 3; press++) {
            gestures.arrow(Direction.RIGHT);
            visited.add(Position.of(gestures.cursor()));
        }
        assertThat(visited).containsExactly(new Position(2, 1), new Position(4, 1), new Position(4, 1));
    }

    @Test
    void anArrowSwapsThePickedGemAndThePointerHidesTheCursor() {
        gestures.pickAtCursor();
        gestures.arrow(Direction.DOWN);
        assertThat(done).containsExactly("[2, 1] to [2, 2]");
        assertThat(gestures.cursor()).isEqualTo(Cell.at(2, 2));

        click(0, 0);
        assertThat(gestures.cursor()).isEqualTo(Cell.NONE);
    }

    @ParameterizedTest
    @CsvSource({"Jump, Space, true", "Jump, KeyX, false", "KeyX, KeyX, true", "KeyX, Space, false", "'', Space, false"})
    void pickActionNamesTheKeyThatPicks(String pickAction, String key, boolean picks) {
        new BoardControls(gestures, pickAction, () -> null, () -> true, () -> {}, () -> {}).key(key);
        assertThat(gestures.picked() != Cell.NONE).isEqualTo(picks);
    }

    @Test
    void aClickFiresABonusAndADragSwapsIt() {
        click(4, 2);
        gestures.press(4.5, 2.5);
        gestures.drag(4.0, 2.5);
        gestures.release();
        assertThat(done).containsExactly("tap [4, 2]", "[4, 2] to [3, 2]");
    }

    @Test
    void pickingABonusTwiceFiresIt() {
        List.of(Direction.RIGHT, Direction.RIGHT, Direction.DOWN).forEach(gestures::arrow);
        gestures.pickAtCursor();
        assertThat(done).isEmpty();
        gestures.pickAtCursor();
        assertThat(done).containsExactly("tap [4, 2]");
    }

    @Test
    void whileAimingAClickOrAPickOnlyChoosesACell() {
        gestures.aim(cell -> done.add("aim " + Position.of(cell)));
        click(4, 2);
        gestures.pickAtCursor();
        assertThat(done).containsExactly("aim [4, 2]", "aim [2, 1]");
    }

    private void click(int column, int row) {
        gestures.press(column + 0.5, row + 0.5);
        gestures.release();
    }
}
