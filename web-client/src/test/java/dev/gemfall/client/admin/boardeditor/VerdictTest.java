package dev.gemfall.client.admin.boardeditor;

import static dev.gemfall.client.admin.boardeditor.Sketches.board;
import static dev.gemfall.client.admin.boardeditor.Sketches.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VerdictTest {
    @Test
    void aFaultLiesOnItsCell() {
        Verdict verdict = Verdict.of(board(". . .", ". . boks", ". . ."));

        assertThat(verdict.level()).isNull();
        assertThat(verdict.at(Cell.at(2, 1))).singleElement().matches(Verdict.Finding::isFault);
        assertThat(verdict.at(Cell.at(1, 2))).isEmpty();
    }

    @Test
    void faultsOfLinksLieOnBothEnds() {
        assertThat(cells("{teleports: [{from: [2, 5], to: [2, 1]}]}"))
                .containsExactlyInAnyOrder(Cell.at(2, 5), Cell.at(2, 1));
        assertThat(cells("{separators: [[[0, 0], [1, 0]], [[3, 3], [5, 3]]]}"))
                .containsExactly(Cell.at(3, 3), Cell.at(5, 3));
        assertThat(cells("{teleports: [{from: [2, 5], to: [12, 1]}]}")).containsExactly(Cell.at(2, 5));
    }

    @Test
    void aWarningLeavesTheLevelPlayable() {
        Verdict verdict = Verdict.of(board(". 3 .", ". . .", ". . ."));

        assertThat(verdict.level()).isNotNull();
        assertThat(verdict.at(Cell.at(1, 0))).singleElement().matches(finding -> !finding.isFault());
    }

    @Test
    void aFaultOfAKeyBlamesThatKey() {
        Verdict verdict = Verdict.of(parse("{moves: -1, spawns: [{piece: 'box'}]}"));

        assertThat(List.of("moves", "spawns", "seconds"))
                .filteredOn(verdict::blames)
                .containsExactly("moves", "spawns");
    }

    @Test
    void theNextGoalIsSomethingOnTheBoardAndThenAGem() {
        Sketch sketch = board("box musicbox .", ". . .", ". . .");
        List<Collect.Pair> goals = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            goals.add(Collect.suggest(Collect.with(sketch, goals)));
        }

        assertThat(Collect.write(goals)).isEqualTo("box:all, record:20, 0:20, 1:20");
        assertThat(Collect.read(Collect.with(sketch, goals))).isEqualTo(goals);
    }

    private static List<Integer> cells(String level) {
        return Verdict.of(parse(level)).findings().get(0).cells();
    }
}
