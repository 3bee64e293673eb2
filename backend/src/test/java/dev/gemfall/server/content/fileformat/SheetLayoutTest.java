package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.tiles;
import static dev.gemfall.server.content.fileformat.Reading.warnings;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sheets that are laid out in other ways than the manual's. A slash with spaces around it ends a line. */
class SheetLayoutTest {
    private static final String BOARD = "-,.,.,. / .,vase,2,. / .,.,.,grass";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,Fig Walk,,moves,18 / collect,vase:all,2:9 / " + BOARD,
                "name,Fig Walk,moves,18,collect,vase:all,2:9 / " + BOARD,
                "collect,vase:all,,2:9,,Moves: 18,name: Fig Walk / " + BOARD,
                ",moves,,18 / " + BOARD + " / collect,\"vase:all, 2:9\",name,Fig Walk",
                "-,.,.,.,,name,Fig Walk / .,vase,2,.,,moves,18 / .,.,.,grass,,collect,vase:all,2:9",
                "name,Fig Walk,,-,.,.,. / moves,18,,.,vase,2,. / ,,,.,.,.,grass / collect,vase:all,2:9"
            })
    void keysMayStandSideBySideAndBesideTheBoard(String file) {
        assertThat(level(lines(file)))
                .isEqualTo(level(lines("name,Fig Walk / moves,18 / collect,vase:all,2:9 / " + BOARD)))
                .containsEntry("name", "Fig Walk")
                .containsEntry("moves", 18);
    }

    @Test
    void aNameSwallowsNothingInSilence() {
        assertThat(level(lines("name,Fig,,author,Kim / " + BOARD))).containsEntry("name", "Fig");
        assertThat(warnings(lines("name,Fig,,author,Kim / " + BOARD)))
                .singleElement()
                .asString()
                .contains("\"author, Kim\"", "left out");
        assertThat(warnings(lines("chapter,Figs,movs,18 / " + BOARD)))
                .singleElement()
                .asString()
                .contains("\"Figs, movs, 18\", from 3 cells");
    }

    @Test
    void aValueMayBeTheNameOfAKey() {
        assertThat(level(lines("name,Stars / introduces,vase,separators,slide / " + BOARD)))
                .containsEntry("name", "Stars")
                .containsEntry("introduces", "vase, separators, slide");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,moves,seed, / Fig Walk,18,7, / ,,,",
                "Moves,Target Score / 18,900",
                "name,author,moves / Fig,Kim,18"
            })
    void keysAsHeadingsGetOneMessage(String keys) {
        assertThat(fault(lines(keys + " / " + BOARD))).startsWith("Line 1").contains("value in the cell to its right");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",,,",
                "",
                ",,, / ,,,",
                "name,Two",
                ",,, / name,Two / moves,9",
                "Level Two,,,",
                "// the next",
                "level 2"
            })
    void twoBoardsAboveEachOtherGetOneMessage(String between) {
        assertThat(fault(lines("name,One / " + BOARD + " / " + between + " / " + BOARD)))
                .contains("two boards");
    }

    @Test
    void soDoBoardsSideBySideOrOfDifferentSizes() {
        assertThat(fault(lines(".,.,.,,.,box,. / .,.,.,,.,.,. / .,box,.,,.,.,.")))
                .startsWith("Column D parts the sheet into two boards");
        assertThat(fault(lines(BOARD + " / ,,, / .,.,., / .,box,., / .,.,.,")))
                .startsWith("Line 4 parts the sheet into two boards");
    }

    @Test
    void anEmptyRowIsGemsWhereEmptyCellsAre() {
        String sparse = lines(".,,,. / ,box,, / ,,box, / ,,, / ,box,, / ,,box, / .,,,.");

        assertThat(tiles(sparse))
                .isEqualTo(". . . . / . box . . / . . box . / . . . . / . box . . / . . box . / . . . .");
        assertThat(warnings(sparse)).singleElement().asString().contains("Line 4 is empty, and is read as random gems");
        assertThat(warnings(lines(BOARD + " / ,,, / box,vase,grass,cage")))
                .singleElement()
                .asString()
                .contains("Line 4 is empty");
        assertThat(warnings(lines(BOARD + " / moves,9 / box,vase,grass,cage")))
                .singleElement()
                .asString()
                .contains("below line 4 are read as one board");
    }

    @Test
    void aBlankLineAfterEveryRowPartsNothing() {
        assertThat(level((BOARD + " / " + BOARD).replace(" / ", "\n\n")))
                .isEqualTo(level(lines(BOARD + " / " + BOARD)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ",A,B,C,D / 1,-,.,.,. / 2,.,vase,2,. / 3,.,.,.,grass",
                "y/x,a,b,c,d / 0,-,,, / 1,,vase,2, / 2,,,,grass",
                "3,-,.,.,. / 2,.,vase,2,. / 1,.,.,.,grass / ,a,b,c,d",
                ",1,2,3,4 / A,-,.,.,. / B,.,vase,2,. / C,.,.,.,grass",
                ",A,B,C,D, / 1,-,.,.,.,1 / 2,.,vase,2,.,2 / 3,.,.,.,grass,3 / ,A,B,C,D,",
                "A,B,C,D / " + BOARD,
                "A,-,.,.,. / B,.,vase,2,. / C,.,.,.,grass"
            })
    void letteredHeadingsAreLeftOut(String file) {
        assertThat(level(lines(file))).isEqualTo(level(lines(BOARD)));
        assertThat(warnings(lines(file))).singleElement().asString().contains("headings", "the board is 4×3");
    }

    @Test
    void numbersUnderALetterAreGems() {
        assertThat(tiles(lines("A,B,C / 1,.,. / 2,.,. / 3,.,."))).isEqualTo("1 . . / 2 . . / 3 . .");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1,1,0 / 1,1,1,1 / 0,1,1,0",
                ",1,1, / 1,1,1,1 / ,1,1,",
                "gems,0-4 / 0,1,0 / 1,box,1 / 1,1,1",
                "-,1,- / 1,1,1 / -,1,-"
            })
    void aMaskGetsOneMessage(String file) {
        assertThat(fault(lines(file))).contains("mask of 0 and 1", "Write - for a hole");
    }

    @ParameterizedTest
    @ValueSource(strings = {"deal,false", "gems,0-1"})
    void aBoardOfTwoGemsIsNoMaskIfItSaysSo(String key) {
        assertThat(level(lines(key + " / 0,1,0 / 1,0,1 / 0,1,1")))
                .containsEntry("tiles", List.of("0 1 0", "1 0 1", "0 1 1"));
    }

    @Test
    void tiledsCsvExportGetsOneMessage() {
        assertThat(fault(lines("-1,8,-1 / 12,-1,-1610612711 / -1,-1,47")))
                .contains("Tiled's CSV export", "import the map itself");
    }

    @ParameterizedTest
    @CsvSource({"WAHR,true", "FALSCH,false", "VRAI,true", "FALSO,false", "TRUE,true"})
    void trueAndFalseMayBeInTheSpreadsheetsLanguage(String word, boolean value) {
        assertThat(level(lines("bonuses," + word + " / " + BOARD))).containsEntry("bonuses", value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gems    | 4-Feb       | date
            gems    | 01. Mai     | date
            gems    | Oct-15      | date
            gems    | 1/5/2027    | date
            gems    | 2027-01-05  | date
            gems    | 01.05.2027  | date
            collect | 02:15:00    | time
            collect | 2:15 AM     | time
            collect | 0.09375     | time
            seconds | 01:30:00    | time
            """)
    void aValueThatTheSpreadsheetHasChangedGetsOneMessage(String key, String value, String kind) {
        assertThat(fault(lines(key + "," + value + " / " + BOARD)))
                .contains("Line 1", key + " into a " + kind, value, "as text");
    }

    @Test
    void aNameMayBeADate() {
        assertThat(level(lines("name,4-Feb / collect,2:15 / " + BOARD)))
                .containsEntry("name", "4-Feb")
                .containsEntry("collect", "2:15");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chapter,,,moves,18", "name,,,moves: 18"})
    void aKeyThatIsLeftBlankDoesNotSwallowTheNext(String keys) {
        assertThat(level(lines(keys + " / " + BOARD))).isEqualTo(level(lines("moves,18 / " + BOARD)));
        assertThat(warnings(lines(keys + " / " + BOARD)))
                .singleElement()
                .asString()
                .contains("has no value");
    }

    @Test
    void aListDoesNotReachAcrossToATileOfTheBoardBesideIt() {
        assertThat(Reading.tiles(lines("name,Fig,,.,,,. / gems,0-4,,,,3, / ,,,.,,,.")))
                .isEqualTo(". . . . / . . 3 . / . . . .");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,,, / " + BOARD, "Cherry,,, / " + BOARD, "collect,grass:1,, / ,vase:1,,"})
    void aWordAloneAmongFullRowsGetsOneMessage(String below) {
        assertThat(fault(lines(BOARD + " / " + below))).contains("stands alone among full rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"collect,box 5", "moves,20 moves", "seconds,60 sec"})
    void aWordBesideANumberIsNotTakenForADate(String key) {
        assertThat(Reading.refusal(lines(key + " / " + BOARD)).faults())
                .isNotEmpty()
                .noneMatch(fault -> fault.contains("date"));
    }

    private static String lines(String file) {
        return file.replace(" / ", "\n");
    }
}
