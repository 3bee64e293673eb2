package dev.gemfall.rules.match.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadLevelsTest {
    private static final String FULL_EXAMPLE = """
            {gems: '0-4', moves: 22, collect: '3:20, box:all, grass:all, button:5', deal: false, bonuses: true, gravity: 'slide',
             tiles: ['-       .+spawner .      .         -',
                     'grass   .         cage+2 .         grass:2+.',
                     '.       box:3     .      container =',
                     '.       vase      #      =         ='],
             spawns: [{piece: 'button', percent: 20, max: 2}],
             teleports: [{from: [0, 3], to: [4, 1]}], separators: [[[2, 0], [3, 0]]]}""";

    @Test
    void aLevelWithEveryKeyReadsWithoutFaultOrWarning() {
        assertThat(MatchLevelReader.read(Trees.parse(FULL_EXAMPLE)).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            . grsas . / . . . / . . .                 | tiles[0][1] | "grsas" is not a tile word. Did you mean "grass"?
            . . . / box:4 . . / . . .                 | tiles[1][0] | 1 to 3 layers
            cage:2 . . / . . . / . . .                | tiles[0][0] | nothing after a colon
            box+vase . . / . . . / . . .              | tiles[0][0] | "box" and "vase" cannot share a cell
            grass+spread . . / . . . / . . .          | tiles[0][0] | cannot share a cell
            -+grass . . / . . . / . . .               | tiles[0][0] | A hole holds nothing else
            grass+ . . / . . . / . . .                | tiles[0][0] | a word on both sides
            box+cage . . / . . . / . . .              | tiles[0][0] | only with a gem
            . . container / . . = / . . .             | tiles[0][2] | hangs off the board
            flasks = . / = box . / . . .              | tiles[0][0] | overlaps what is at [1, 1]
            . . . / . = . / . . .                     | tiles[1][1] | not part of any 2×2 thing
            mail . . / . . . / . . .                  | tiles[0][0] | Nothing buries this mail
            grass+mail:2x1 # . / . . . / . . .        | tiles[0][0] | can never be dug out
            . . grass+mail:2x1 / . . . / . . .        | tiles[0][2] | hangs off the board
            grass+mail:0x1 . . / . . . / . . .        | tiles[0][0] | a width and a height
            cherry # . / # # . / . . .                | tiles[0][0] | cherry has no way down
            bigtoy = . / = = . / # . . / . . .        | tiles[0][0] | bigtoy has no way down
            bigtoy = . / = = . / spawner . . / . . . | tiles[0][0] | bigtoy has no way down
            . . . / . #+grass . / . . .        | tiles[1][1] | grass can never come into play
            . . . / . #+spawner . / . . .      | tiles[1][1] | spawner can never come into play
            contaner = . / = = . / . . .       | tiles[0][0] | Did you mean "container"?
            record . . / . . . / . . .         | tiles[0][0] | the tile that gives it is "musicbox"
            stone . . / . . . / . . .          | tiles[0][0] | A fixed block is written #
            """)
    void aBadCellIsNamed(String tiles, String path, String words) {
        assertOneFault("{tiles: ['" + tiles.replace("/", "', '") + "']}", path, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            collect: 'vase:3'                                  | collect          | Nothing on the board can supply "vase"
            collect: 'grass:all'                               | collect          | Nothing on the board can supply "grass"
            collect: 'spread:all'                              | collect          | Nothing on the board can supply "spread"
            collect: '1:all'                                   | collect          | no end to "1"
            collect: 'record:all'                              | collect          | no end to "record"
            collect: 'coin:all', spawns: [{piece: 'coin'}]     | collect          | no end to "coin"
            collect: 'recrod:3'                                | collect          | Did you mean "record"?
            collect: 'musicbox:3'                              | collect          | The goal word for "musicbox" is "record"
            spawns: [{piece: 'box'}]                           | spawns[0].piece  | cannot drop "box"
            spawns: [{piece: 'coin', percnt: 5}]               | spawns[0].percnt | Did you mean "percent"?
            spawns: [{piece: 'coin'}], refill: false           | spawns           | need a spawner
            spawns: [{piece: 'coin', percent: 60}, {piece: 'toy', percent: 60}] | spawns | add up to 120
            separators: [[[0, 0], [1, 1]]]                     | separators[0]    | not side by side
            separators: [[0, 0]]                               | separators[0]    | [column, row]
            teleports: [{from: [0, 2], to: [9, 9]}]            | teleports[0].to  | off the board
            teleports: [{from: [0, 2], to: [0, 0]}]            | teleports        | from [0, 2] to [0, 0] makes a loop
            teleports: [{from: [0, 2], to: [1, 0]}, {from: [0, 2], to: [2, 0]}] | teleports[1].from | Another teleport
            teleports: [{from: [2, 2], to: [1, 0]}], gravity: 'slide' | teleports | makes a loop
            """)
    void aBadKeyIsNamed(String keys, String path, String words) {
        assertThat(faults("{tiles: ['spawner . musicbox', '. . .', '. . .'], " + keys + "}"))
                .isNotEmpty()
                .allSatisfy(fault -> {
                    assertThat(fault.path()).isEqualTo(path);
                    assertThat(fault.message()).contains(words);
                });
    }

    @Test
    void twoTeleportsThatFeedEachOtherAreBothNamed() {
        assertThat(faults("{teleports: [{from: [0, 7], to: [1, 0]}, {from: [1, 7], to: [0, 0]}]}"))
                .hasSize(2);
    }

    @Test
    void everyFaultComesAtOnce() {
        assertThat(faults("""
                {collect: 'vase:1', teleports: [{from: [3, 3], to: [3, 0]}],
                 tiles: ['acorn # boxx .', '# # . .', '. . .', '. . flasks .']}"""))
                .extracting(Fault::path)
                .containsExactlyInAnyOrder(
                        "tiles[0][0]", "tiles[0][2]", "tiles[2]", "tiles[3][2]", "teleports", "collect");
    }

    @Test
    void paintedGemsThatTheDealWouldReplaceGetAWarning() {
        assertThat(warnings("{tiles: ['. . .', '. 2+cage .', '. . .']}"))
                .singleElement()
                .asString()
                .contains("deal:", "[1, 1]");
        assertThat(warnings("{tiles: ['. . .', '. cage 9', '. . .']}")).isEmpty();
    }

    @Test
    void aGoalLargerThanItsSupplyGetsAWarning() {
        assertThat(warnings("{collect: 'box:2', tiles: ['. . .', '. box:3 .', '. . .']}"))
                .singleElement()
                .asString()
                .contains("only 1");
    }

    private static void assertOneFault(String document, String path, String words) {
        assertThat(faults(document)).singleElement().satisfies(fault -> {
            assertThat(fault.path()).isEqualTo(path);
            assertThat(fault.message()).contains(words);
        });
    }

    private static List<Fault> warnings(String document) {
        return MatchLevelReader.read(Trees.parse(document)).warnings();
    }

    private static List<Fault> faults(String document) {
        return catchThrowableOfType(BadDocument.class, () -> MatchLevelReader.read(Trees.parse(document)))
                .faults();
    }
}
