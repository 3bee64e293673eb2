package dev.gemfall.rules.match.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchLevelReaderTest {
    @Test
    void everyKeyHasItsDefault() {
        MatchLevel level = read("{}");

        assertThat(List.of(level.grid().columns(), level.grid().rows(), level.seed()))
                .containsExactly(8, 8, 0);
        assertThat(level.gems().numbers()).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(level.rules())
                .extracting("matchLength", "points", "deal", "onlyMatchingSwaps", "refill", "shuffleWhenStuck")
                .containsExactly(3, 10, true, true, true, true);
        assertThat(level.goals()).extracting("moves", "targetScore", "collect").containsExactly(0, 0, List.of());
        assertThat(level.saved()).isEqualTo(new MatchLevel.Saved(0, 0, List.of()));
        assertThat(level.presentation())
                .isEqualTo(new LevelPresentation(
                        false,
                        true,
                        "Jump",
                        0.15,
                        0.2,
                        0.12,
                        "#10141CB0",
                        "#FFFFFF50",
                        Map.of(),
                        Map.of(
                                "matchMessage",
                                "Match",
                                "scoreMessage",
                                "Score",
                                "winMessage",
                                "Level Complete",
                                "outOfMovesMessage",
                                "Out of Moves"),
                        List.of()));
    }

    @Test
    void theViewsKeysAreRead() {
        LevelPresentation look = read("""
                {paused: true, controllable: false, pickAction: '', swapTime: 1, clearTime: 0, fallTime: 0.5,
                 background: '#000000', highlight: '#ff000080', swapSound: 'a.wav', matchSound: 'b.wav',
                 noMatchSound: 'c.wav', shuffleSound: 'd.wav', winSound: 'e.wav', outOfMovesSound: 'f.wav',
                 matchMessage: '', chainMessage: 'Chain', settledMessage: 'Still', shuffleMessage: 'Mixed',
                 scoreMessage: 'Points', winMessage: 'Won', outOfMovesMessage: 'Lost'}
                """).presentation();

        assertThat(look)
                .extracting(
                        "paused",
                        "controllable",
                        "pickAction",
                        "swapTime",
                        "clearTime",
                        "fallTime",
                        "background",
                        "highlight")
                .containsExactly(true, false, "", 1.0, 0.0, 0.5, "#000000", "#ff000080");
        assertThat(look.sounds()).hasSize(6).containsEntry("noMatchSound", "c.wav");
        assertThat(look.messages())
                .hasSize(6)
                .doesNotContainKey("matchMessage")
                .containsEntry("settledMessage", "Still");
    }

    @Test
    void nullMeansLeftOut() {
        assertThat(read("{collect: null, cleared: null, swapSound: null, tiles: null}")
                        .goals()
                        .any())
                .isFalse();
    }

    @Test
    void gemsTakeTheirLooksInAscendingOrder() {
        assertThat(read("{gems: '200, 11 - 12,3, 12'}").gems().numbers()).containsExactly(3, 11, 12, 200);
    }

    @Test
    void theSizeFollowsFromTheTiles() {
        Grid grid = read("{tiles: ['. . . .', ' .  .\\t. . ', '. . . .']}").grid();
        assertThat(List.of(grid.columns(), grid.rows())).containsExactly(4, 3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {columns: 2}                            | columns     | from 3 to 16, not 2
            {rows: 17}                              | rows        | from 3 to 16, not 17
            {rows: 8.5}                             | rows        | not 8.5
            {moves: '20'}                           | moves       | not the text "20"
            {moves: 1e12}                           | moves       | whole number
            {matchLength: 6}                        | matchLength | from 3 to 5
            {deal: 1}                               | deal        | true or false
            {mode: 'chess'}                         | mode        | one of match
            {gems: 3}                               | gems        | names fewer
            {gems: '0-999999'}                      | gems        | names more
            {gems: '5-0'}                           | gems        | rising range
            {gems: 'red, 1-3'}                      | gems        | "red"
            {collect: '6:10'}                       | collect     | not one of this level's gems
            {collect: '1'}                          | collect     | a kind and a count
            {collect: '1:0'}                        | collect     | count from 1
            {collect: '1:5, 1:6'}                   | collect     | twice
            {cleared: '1:-2'}                       | cleared     | count from 0
            {stars: [900, 100]}                     | stars       | two rising scores
            {background: 'blue'}                    | background  | #RRGGBB
            {fallTime: -1}                          | fallTime    | from 0 to 60
            {targetscore: 5}                        | targetscore | Did you mean "targetScore"?
            {tiles: '. . .'}                        | tiles       | a list
            {tiles: []}                             | tiles       | no cells
            {tiles: [['.'], '. . .', '. . .']}      | tiles[0]    | one string
            {tiles: ['. .', '. .', '. .']}          | tiles       | 3 to 16 columns
            {tiles: ['. . . .', '. . .', '. . .']}  | tiles[0]    | has 4 cells, but the others have 3
            {tiles: ['. . .', '. . x', '. . .']}    | tiles[1][2] | Cell [2, 1]: "x" is not a tile word
            {gravity: 'up'}                         | gravity     | one of straight, slide
            {moves: 5, seconds: 5}                  | seconds     | not both
            {introduces: 'hamer'}                   | introduces  | Did you mean "hammer"?
            {rows: 4, tiles: ['. . .', '. . .', '. . .']} | rows  | the tiles have 3 rows
            []                                      | ``          | must be a JSON object
            """)
    void aFaultIsNamedWithItsPlace(String document, String path, String words) {
        assertThat(faults(document)).singleElement().satisfies(fault -> {
            assertThat(fault.path()).isEqualTo(path);
            assertThat(fault.message()).contains(words);
        });
    }

    @Test
    void everyFaultIsReportedAtOnce() {
        assertThat(faults("{movs: 3, points: -1, collect: '9:1', tiles: ['? . .', '. .', '. . !']}"))
                .extracting(Fault::path)
                .containsExactlyInAnyOrder("movs", "points", "collect", "tiles[0][0]", "tiles[1]", "tiles[2][2]");
    }

    private static MatchLevel read(String document) {
        return MatchLevelReader.read(Trees.parse(document));
    }

    private static List<Fault> faults(String document) {
        return catchThrowableOfType(BadDocument.class, () -> read(document)).faults();
    }
}
