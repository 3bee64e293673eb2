package dev.gemfall.rules.match.editing;

import static dev.gemfall.rules.testing.EditableLevels.board;
import static dev.gemfall.rules.testing.EditableLevels.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelReportTest {
    @Test
    void aFaultLiesOnItsCell() {
        LevelReport report = LevelReport.of(board(". . .", ". . boks", ". . ."));

        assertThat(report.level()).isNull();
        assertThat(report.at(Cell.at(2, 1))).singleElement().matches(LevelReport.Finding::isFault);
        assertThat(report.at(Cell.at(1, 2))).isEmpty();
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
        LevelReport report = LevelReport.of(board(". 3 .", ". . .", ". . ."));

        assertThat(report.level()).isNotNull();
        assertThat(report.at(Cell.at(1, 0))).singleElement().matches(finding -> !finding.isFault());
    }

    @Test
    void aFaultOfAKeyBlamesThatKey() {
        LevelReport report = LevelReport.of(parse("{moves: -1, spawns: [{piece: 'box'}]}"));

        assertThat(List.of("moves", "spawns", "seconds"))
                .filteredOn(report::hasFaultIn)
                .containsExactly("moves", "spawns");
    }

    @Test
    void theNextGoalIsSomethingOnTheBoardAndThenAGem() {
        EditableLevel level = board("box musicbox .", ". . .", ". . .");
        List<CollectGoals.Pair> goals = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            goals.add(CollectGoals.suggest(CollectGoals.with(level, goals)));
        }

        assertThat(CollectGoals.write(goals)).isEqualTo("box:all, record:20, 0:20, 1:20");
        assertThat(CollectGoals.read(CollectGoals.with(level, goals))).isEqualTo(goals);
    }

    private static List<Integer> cells(String level) {
        return LevelReport.of(parse(level)).findings().get(0).cells();
    }
}
