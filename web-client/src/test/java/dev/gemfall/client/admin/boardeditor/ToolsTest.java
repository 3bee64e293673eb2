package dev.gemfall.client.admin.boardeditor;

import static dev.gemfall.rules.testing.EditableLevels.board;
import static dev.gemfall.rules.testing.EditableLevels.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.level.TileWord;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ToolsTest {
    private static final EditableLevel START = board(". . . .", ". . . .", ". . . -");

    private final UndoHistory history = new UndoHistory(() -> {});

    @BeforeEach
    void start() {
        history.startFrom(START);
    }

    @Test
    void aQuickStrokeLeavesNoGapAndIsUndoneAsOne() {
        stroke(new PaintTool(history, new TileWord("box")), Cell.at(0, 0), Cell.at(3, 0), Cell.at(3, 1));
        EditableLevel painted = history.now();
        assertThat(rows(painted)).containsExactly("box box box box", ". . . box", ". . . -");

        history.undo();
        assertThat(history.now()).isEqualTo(START);
        assertThat(history.canUndo()).isFalse();
        history.redo();
        assertThat(history.now()).isEqualTo(painted);
    }

    @Test
    void eachStrokeIsAStepAndANewOneEndsTheWayForward() {
        PaintTool brush = new PaintTool(history, new TileWord("box"));
        stroke(brush, Cell.at(0, 0));
        stroke(brush, Cell.at(1, 0));
        history.undo();
        stroke(brush, Cell.at(2, 0));

        assertThat(rows(history.now())).first().isEqualTo("box . box .");
        assertThat(history.canRedo()).isFalse();
    }

    @Test
    void aStrokeLaysBigThingsSideBySide() {
        stroke(new PaintTool(history, new TileWord("flasks:0,1")), Cell.at(0, 0), Cell.at(3, 0));

        assertThat(rows(history.now())).startsWith("flasks:0,1 = flasks:0,1 =", "= = = =");
    }

    @Test
    void aStrokeOfTheEraserTakesOneLayerHoweverOftenItPasses() {
        history.startFrom(board("box+grass box .", ". . .", ". . ."));
        stroke(new PaintTool(history, null), Cell.at(0, 0), Cell.at(1, 0), Cell.at(0, 0));

        assertThat(rows(history.now())).first().isEqualTo(".+grass . .");
    }

    @Test
    void aTeleportIsTwoClicksOrADragAndReplacesOneFromTheSameCell() {
        CellLinkTool linker = new CellLinkTool(history, LinkList.TELEPORTS);
        stroke(linker, Cell.at(0, 2));
        assertThat(linker.anchor()).isEqualTo(Cell.at(0, 2));
        stroke(linker, Cell.at(1, 0));
        assertThat(history.now().get("teleports"))
                .isEqualTo(List.of(Map.of("from", List.of(0, 2), "to", List.of(1, 0))));

        stroke(linker, Cell.at(0, 2), Cell.at(1, 1), Cell.at(2, 0));
        assertThat(LinkList.TELEPORTS.in(history.now())).containsExactly(new CellLink(Cell.at(0, 2), Cell.at(2, 0)));

        stroke(linker, Cell.at(0, 2), Cell.at(2, 0));
        assertThat(history.now()).isEqualTo(START);
    }

    @Test
    void aSeparatorGoesOnAnEdgeOrBetweenNeighboursAndNeverBesideAHole() {
        CellLinkTool linker = new CellLinkTool(history, LinkList.SEPARATORS);
        linker.press(Cell.at(0, 0), Cell.at(1, 0));
        linker.press(Cell.at(2, 2), Cell.at(3, 2));
        assertThat(LinkList.SEPARATORS.in(history.now())).containsExactly(new CellLink(Cell.at(0, 0), Cell.at(1, 0)));

        stroke(linker, Cell.at(3, 1));
        stroke(linker, Cell.at(1, 0));
        stroke(linker, Cell.at(0, 0));
        assertThat(history.now()).isEqualTo(START);
    }

    private static void stroke(EditorTool tool, int first, int... more) {
        tool.press(first, Cell.NONE);
        Arrays.stream(more).forEach(tool::enter);
        tool.release();
    }
}
