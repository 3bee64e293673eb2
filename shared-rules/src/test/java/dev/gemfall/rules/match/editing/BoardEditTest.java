package dev.gemfall.rules.match.editing;

import static dev.gemfall.rules.testing.EditableLevels.board;
import static dev.gemfall.rules.testing.EditableLevels.paint;
import static dev.gemfall.rules.testing.EditableLevels.parse;
import static dev.gemfall.rules.testing.EditableLevels.rows;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardEditTest {
    @ParameterizedTest(name = "{1} on {0} gives {2}")
    @CsvSource({
        ".,             grass,   .+grass",
        "grass,         box:2,   box:2+grass",
        "box+grass,     grass:2, box+grass:2",
        "cover+2,       cage,    2+cage+cover",
        "2+cage+plus5,  3,       3+plus5+cage",
        "2+cage+grass,  vase,    vase+grass",
        "box+grass,     bubble,  .+bubble+grass",
        ".+grass+cover, #,       #+cover",
        "7,             spawner, .+spawner",
        "box+grass,     -,       -",
        "-,             grass,   .+grass",
        "boks+grass,    _,       _+grass",
    })
    void aWordTakesItsLayerAndDrivesOutOnlyWhatCannotStay(String before, String word, String after) {
        assertThat(rows(paint(board(before + " . .", ". . .", ". . ."), 0, 0, word)))
                .first()
                .isEqualTo(after + " . .");
    }

    @Test
    void aBigThingMovesInFromTheEdgeAndKeepsTheFloor() {
        assertThat(rows(paint(board(". . .", ". cage -", ". . grass"), 2, 2, "container:3")))
                .containsExactly(". . .", ". container:3 =", ". = =+grass");
    }

    @Test
    void paintingOnAnyPartOfABigThingRemovesAllOfIt() {
        EditableLevel chest = board("container = .", "= =+grass .", ". . .");

        assertThat(rows(paint(chest, 1, 0, "box"))).containsExactly(". box .", ". .+grass .", ". . .");
        assertThat(rows(paint(chest, 1, 1, "flasks"))).containsExactly(". . .", ". flasks+grass =", ". = =");
        assertThat(rows(paint(chest, 1, 0, "cover"))).first().isEqualTo("container =+cover .");
    }

    @Test
    void mailReplacesTheMailThatItWouldOverlap() {
        assertThat(rows(paint(board("mail:2x2 . mail", ". . .", ". . ."), 2, 1, "mail:2x1")))
                .containsExactly(". . mail", ". .+mail:2x1 .", ". . .");
    }

    @Test
    void theEraserWorksFromTheTopDownToTheLinks() {
        EditableLevel level =
                parse("{tiles: ['2+cage+cover+grass+boks . .', '. . .', '. . .'], separators: [[[0, 0], [1, 0]]]}");
        List<String> steps = new ArrayList<>();
        while (level.get("separators") != null) {
            level = new BoardEdit(level).erase(Cell.at(0, 0));
            steps.add(TileGrid.of(level).at(Cell.at(0, 0)).text());
        }

        assertThat(steps).containsExactly("2+cage+cover+grass", "2+cage+grass", "2+grass", ".+grass", ".", ".");
    }

    @Test
    void aHoleOrABigThingTakesAwayTheLinksThatItWouldBreak() {
        EditableLevel linked =
                parse("{teleports: [{from: [0, 7], to: [1, 0]}], separators: [[[3, 3], [4, 3]], [[4, 3], [5, 3]]]}");

        assertThat(paint(linked, 1, 0, "-").get("teleports")).isNull();
        assertThat(paint(linked, 3, 3, "container").get("separators"))
                .isEqualTo(List.of(List.of(List.of(4, 3), List.of(5, 3))));
    }

    @Test
    void shrinkingDropsWholeThingsAndKeepsTheStatedSizeTrue() {
        EditableLevel level = parse("""
                {columns: 4, tiles: ['box . container =', '. . = =', '. mail:3x1 . .'],
                 teleports: [{from: [0, 2], to: [3, 0]}]}""");

        EditableLevel narrower = new BoardEdit(level).resize(3, 4, 0, 0);

        assertThat(rows(narrower)).containsExactly("box . .", ". . .", ". . .", ". . .");
        assertThat(narrower.keys()).containsOnlyKeys("columns", "tiles").containsEntry("columns", 3);
    }

    @Test
    void movingEverythingMovesTheLinksToo() {
        EditableLevel moved = new BoardEdit(
                        parse("{tiles: ['box . .', '. . .', '. . .'], separators: [[[0, 0], [1, 0]]]}"))
                .resize(3, 3, 1, 2);

        assertThat(rows(moved)).containsExactly(". . .", ". . .", ". box .");
        assertThat(LinkList.SEPARATORS.in(moved)).containsExactly(new CellLink(Cell.at(1, 2), Cell.at(2, 2)));
    }

    @Test
    void paintingLosesNoKeyEvenOfABrokenLevel() {
        EditableLevel broken = parse("""
                {movez: 3, stars: 'many', gems: '9-1', teleports: ['nonsense'], winSound: 'ta-da',
                 tiles: ['. . .', 'boks .', 7]}""");

        EditableLevel painted = paint(broken, 2, 2, "-");

        assertThat(painted.with("tiles", null)).isEqualTo(broken.with("tiles", null));
        assertThat(rows(painted)).containsExactly(". . .", "boks . .", ". . -");
    }

    @Test
    void paintingWhatIsThereLeavesTheDocumentAsItWasWritten() {
        EditableLevel level = board("box     . .", ". . .", ".\t.\t.");

        assertThat(paint(level, 0, 0, "box")).isEqualTo(level);
    }
}
