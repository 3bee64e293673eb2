package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.read;
import static dev.gemfall.server.content.fileformat.Reading.refusal;
import static dev.gemfall.server.content.fileformat.Reading.tiles;
import static dev.gemfall.server.content.fileformat.Reading.tree;
import static dev.gemfall.server.content.fileformat.Reading.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetReaderTest {
    static final String CLEAN = """
            #,.,1,box:2+grass
            "flasks:0,0,1,3",=,.,-
            =,=,2,.
            """;

    private static final String TILES = "# . 1 box:2+grass / flasks:0,0,1,3 = . - / = = 2 .";

    @Test
    void aGridIsALevelThatKeepsItsPaintedGems() {
        assertThat(tiles(CLEAN)).isEqualTo(TILES);
        assertThat(level(CLEAN)).containsOnlyKeys("mode", "deal", "tiles").containsEntry("deal", false);
        assertThat(warnings(CLEAN)).isEmpty();
        assertThat(level(".,.,.\n.,box,.\n.,.,.")).containsOnlyKeys("mode", "tiles");
        assertThat(level("deal,true\n" + CLEAN)).containsEntry("deal", true);
    }

    static Stream<String> messyTwins() {
        return Stream.of(
                "#;.;1;box:2+grass\r\nflasks:0,0,1,3;=;.;-\r\n=;=;2;.\r\n\r\n",
                "#\t\t1\tbox:2+grass\nflasks:0,0,1,3\t=\t\t-\n=\t=\t2\t",
                "\uFEFFsep=|\r#|.|1|box:2+grass\rflasks:0,0,1,3|=|.|-\r=|=|2|.",
                "# , . , 01 , BOX:2 + Grass\n \"Flasks: 0, 0, 1, 3\" ,'=,.,–\n\"=\"\"=\"\"\",=,2.0,.",
                "#;;1,00;box:2+grass\n\"flasks:0;0;1;3\";=;;-\n=;=;2,0;",
                "// by Ann, 2, 3\n" + CLEAN.replace("-\n", "- // a hole\n"));
    }

    @ParameterizedTest
    @MethodSource("messyTwins")
    void howItWasSavedMakesNoDifference(String file) {
        assertThat(read(file)).isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Orchard Gate\n",
                "Orchard,,,\n,,,\n",
                "\"Level 3; hard, \"\"new\"\"\",,,\n\n",
                "Orchard,,,\n",
                "Orchard 2\n",
                "Gems Galore,,,\n",
                "Level 3: Orchard Gate\n",
                "\"Orchard // Gate\",,,\n",
                "[Draft] Level 3\n"
            })
    void aTitleIsLeftOutAndNamed(String title) {
        assertThat(level(title + CLEAN)).isEqualTo(level(CLEAN));
        assertThat(warnings(title + CLEAN))
                .singleElement()
                .asString()
                .startsWith("Line 1")
                .contains("is left out");
    }

    @Test
    void linesAboveAndBelowMayGiveLevelKeys() {
        String file = "Name,Orchard Gate,,\nMOVES: 20\n" + CLEAN + ",,,\nstars,100,200,\ncollect,1:5,box:all\n";

        assertThat(level(file))
                .containsEntry("name", "Orchard Gate")
                .containsEntry("moves", 20)
                .containsEntry("stars", List.of(100, 200))
                .containsEntry("collect", "1:5, box:all");
        assertThat(tiles(file)).isEqualTo(TILES);
        assertThat(level(CLEAN + "teleports,\"{from: [2, 2], to: [3, 2]}\""))
                .containsEntry("teleports", tree("[{\"from\": [2, 2], \"to\": [3, 2]}]"));
        assertThat(fault("moves,1\nMoves,2\n" + CLEAN)).isEqualTo("levels[0].moves: Is given twice.");
    }

    @Test
    void aLineThatMayBeAMistypedKeyOrRowIsNamed() {
        assertThat(warnings("movse,20\nlava,,,\n" + CLEAN + "Good luck"))
                .containsExactly(
                        "Line 1, \"movse, 20\", is neither a row of tiles nor a level key, and is left out. Did you mean \"moves\"?",
                        "Line 2, \"lava\", is neither a row of tiles nor a level key, and is left out.",
                        "Line 6, \"Good luck\", is neither a row of tiles nor a level key, and is left out.");
    }

    @Test
    void aTitleThatIsATileWordIsNoRowAboveAFullGrid() {
        assertThat(tiles("Cherry,,,\n" + CLEAN)).isEqualTo(TILES);
        assertThat(warnings("Cherry,,,\n" + CLEAN)).singleElement().asString().startsWith("Line 1, \"Cherry\"");
        assertThat(tiles("box,,\n,1,\n2,,3\n.,.,.")).startsWith("box . . /");
    }

    @Test
    void aFirstRowThatMayBeATitleIsNamed() {
        String file = "Cherry,,,\n" + CLEAN.replace(".", "");

        assertThat(tiles(file)).isEqualTo("cherry . . . / " + TILES);
        assertThat(warnings(file)).singleElement().asString().contains("\"Cherry\", is read as the board's first row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Target Score: 2000", "target_score: 2000", "target-score,2000,,", "Target score 2000"})
    void aKeyMayBeWrittenAsWords(String line) {
        assertThat(read(line + "\nmoves 20\n" + CLEAN)).isEqualTo(read("targetScore,2000\nmoves,20\n" + CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Time limit: 60   | Did you mean "seconds"?
            Time limit 60    | Did you mean "seconds"?
            Movse 20         | Did you mean "moves"?
            Target 2000      | Did you mean "targetScore"?
            Gravity Slide    | To set "gravity"
            collect box:all  | To set "collect"
            Moves,,,         | To set "moves"
            difficulty: hard | is left out.
            lives 3          | is left out.
            Gras,,,          | is left out.
            ,BXO,,           | is left out.
            Vaze,,,          | is left out.
            """)
    void whatIsNoTitleIsNotLeftOutInSilence(String line, String warning) {
        assertThat(level(line + "\n" + CLEAN)).isEqualTo(level(CLEAN));
        assertThat(warnings(line + "\n" + CLEAN))
                .singleElement()
                .asString()
                .startsWith("Line 1")
                .contains(warning);
    }

    @Test
    void aNameKeepsItsCommasAndSlashes() {
        assertThat(level("name,Orchard,Gate\n" + CLEAN)).containsEntry("name", "Orchard, Gate");
        assertThat(warnings("name,Orchard,Gate\nmoves,20 // or so\n" + CLEAN)).isEmpty();
        assertThat(level("name,A // B\n" + CLEAN)).containsEntry("name", "A // B");
        assertThat(warnings("name,A // B\n" + CLEAN)).singleElement().asString().contains("is read whole");
    }

    @Test
    void aCommaThatMayMarkThousandsIsRefusedInAList() {
        assertThat(fault("stars,\"1,300\"\n" + CLEAN))
                .startsWith("levels[0].stars:")
                .contains("may mark thousands");
        assertThat(level("stars,\"100,200\"\n" + CLEAN)).containsEntry("stars", List.of(100, 200));
    }

    @Test
    void rowAndColumnNumbersAreNotTakenForGemsInSilence() {
        String rows = "1,.,.,.\n2,.,4,.\n3,.,.,.\n";

        assertThat(fault(",1,2,3\n" + rows)).startsWith("Line 1 and column A number the columns and rows.");
        assertThat(warnings(rows)).singleElement().asString().startsWith("Column A counts up");
        assertThat(warnings("1,2,3,4\n" + CLEAN)).singleElement().asString().startsWith("Line 1 counts up");
        assertThat(warnings("0,1,2,3\n1,2,3,0\n2,3,0,1\n3,0,1,2")).isEmpty();
    }

    @Test
    void aMarginIsLeftOutWithAWarning() {
        String file = ",,,,,\n" + CLEAN.replaceAll("(?m)^(.+)$", ",$1,") + ",,,,,\n";

        assertThat(tiles(file)).isEqualTo(TILES);
        assertThat(warnings(file)).singleElement().asString().contains("are left out, so the board is 4×3");
    }

    @Test
    void aSheetThatLeavesItsGemsEmptyKeepsItsEmptyEdges() {
        String file = ",,,\n,box,,\n,,,\n";

        assertThat(tiles(file)).isEqualTo(". . . . / . box . . / . . . .");
        assertThat(warnings(file)).singleElement().asString().contains("read as random gems, so the board is 4×3");
    }

    @Test
    void numbersThatBecomeBlocksUnawaresAreNamed() {
        String grid = "0,5,6\n.,20,.\n.,.,.";

        assertThat(warnings(grid)).singleElement().asString().contains("fixed blocks: 6, 20.");
        assertThat(warnings("gems,0-4\n" + grid)).singleElement().asString().contains("fixed blocks: 5, 6.");
    }

    @Test
    void faultsNameTheLineAndColumnOfTheSheet() {
        assertThat(refusal("Title\n\n,.,.,.\n,.,bxo,.\n,.,.\n,big toy,.,.\n").faults())
                .containsExactly(
                        "levels[0].tiles[2]: Line 5. Row 2 has 2 cells, but the others have 3.",
                        "levels[0].tiles[1][1]: Line 4, column C. Cell [1, 1]: \"bxo\" is not a tile word. Did you mean \"box\"?",
                        "levels[0].tiles[3][0]: Line 6, column B. Cell [0, 3]: \"big·toy\" is not a tile word. Did you mean \"bigtoy\"?");
        assertThat(refusal(".,.,.\n.,\".,.\n.,.,.").line()).isEqualTo(2);
    }

    @Test
    void otherTablesAndProgramsAreRefused() {
        String numbers = "1,2,3\n4,5,6\n7,8,9\n";

        assertThat(fault("name,x,y\n" + numbers)).contains("is as wide as the grid, but has no tile word");
        assertThat(fault("year,a,b,\n2020,1,2,3\n2021,3,4,5\n2022,3,4,5")).contains("nearly as wide as the grid");
        assertThat(fault("return {\na = 1\nb = 2\nc = 3\ndata = {\n" + numbers + "}\n}"))
                .contains("format cannot be imported");
        assertThat(fault("-1,-1,-1\n-1,-1,-1\n" + numbers)).contains("Tiled's CSV export");
        assertThat(fault(numbers.repeat(6))).contains("3 to 16 rows");
        assertThat(fault(numbers.repeat(3000))).contains("too long");
    }
}
