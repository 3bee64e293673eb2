package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.JSON;
import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.read;
import static dev.gemfall.server.content.fileformat.Reading.refusal;
import static dev.gemfall.server.content.fileformat.Reading.tree;
import static dev.gemfall.server.content.fileformat.Reading.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

class JsonFileReaderTest {
    static final String CLEAN = """
            {"mode": "match", "name": "Café Corner", "gems": "0-4", "moves": 20, "collect": "0:15, box:all",
             "stars": [100, 200], "deal": false, "gravity": "slide",
             "tiles": ["spawner . 1 -", ". box:2+grass . .", ". . . ."],
             "spawns": [{"piece": "coin", "percent": 10}],
             "teleports": [{"from": [0, 2], "to": [3, 1]}],
             "separators": [[[1, 2], [2, 2]]], "swapTime": 0.25}
            """;

    @Test
    void aMessyLevelIsItsCleanTwinDownToTheOrderOfKeys() {
        String messy = """
                // From the wiki
                { /* no mode */
                  "SwapTime": "0,25", NAME: ' Café Corner ', "GEMS": "0–4", "Moves ": " 20 ", // twenty
                  "collect": "0 : 15; BOX:All,", "Stars": ["100", 200.0,], "deal": "FALSE", "gravity": "Slide",
                  "Tiles": ["SPAWNER\\t.   1.0 – ", [".", "Box:2 + Grass", "", "."], ". . . ."],
                  "spawns": [{"Percent": "10", "PIECE": "Coin"}], "seconds": null,
                  "teleports": [{"TO": ["3", "1"], "From": [0, 2]}],
                  "separators": "[[[1, 2], [2, 2]]]",
                }
                """.replace("\n", "\r\n");

        assertThat(JSON.writeValueAsString(level(messy))).isEqualTo(JSON.writeValueAsString(tree(CLEAN)));
        assertThat(level(CLEAN)).isEqualTo(tree(CLEAN));
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16LE,false", "UTF-16BE,true", "UTF-16BE,false", "windows-1252,false"
    })
    void theEncodingMakesNoDifference(String charset, boolean marked) {
        byte[] file = ((marked ? "\uFEFF" : "") + CLEAN).getBytes(Charset.forName(charset));

        assertThat(FileFormats.read(file)).isEqualTo(read(CLEAN));
        for (String name : List.of("Süß", "Niño", "Zoë’s", "Über", "Città")) {
            String sheet = (marked ? "\uFEFF" : "") + "name;" + name + "\n.;.;.\n.;.;.\n.;.;.";
            assertThat(FileFormats.read(sheet.getBytes(Charset.forName(charset)))
                            .levels()
                            .get(0))
                    .containsEntry("name", name);
        }
    }

    @Test
    void theStarterLevelsComeThroughUnchanged() throws IOException {
        Resource[] files =
                new PathMatchingResourcePatternResolver().getResources("classpath*:db/content/levels/*.json");

        assertThat(files).isNotEmpty();
        for (Resource file : files) {
            String text = file.getContentAsString(UTF_8);
            Map<String, Object> level = level(text);
            assertThat(level)
                    .as(file.getFilename())
                    .isEqualTo(tree(text.replaceAll("(?<=\\S) +", " ").replaceAll("(?<=[^:,\\s]) \"", "\"")));
            assertThat(level(JSON.writeValueAsString(level))).isEqualTo(level);
        }
    }

    @Test
    void levelsOfBothGamesComeInAListOrUnderLevels() {
        String list = "[{\"moves\": 5}, {\"Type\": \"Random\", \"Duration\": \"-1\"}]";

        assertThat(read(list).levels())
                .containsExactly(
                        Map.of("mode", "match", "moves", 5), Map.of("mode", "pool", "type", "random", "duration", -1));
        assertThat(read("{\"Levels\": " + list + "}")).isEqualTo(read(list));
    }

    @Test
    void objectSetsKeepTheCaseOfTheirNamesAndPaths() {
        String set =
                "{\"TYPE\": \"nuts\", \"Shop\": {\"Name\": \"Nuts\", \"Price\": \"2000\"}, \"Levels\": [\"Nuts/A_0\"]}";
        FileContent decoded = read("{\"Objects\": [" + set + "]}");

        assertThat(decoded.objectSets())
                .containsExactly(Map.of(
                        "type", "nuts", "shop", Map.of("name", "Nuts", "price", 2000), "levels", List.of("Nuts/A_0")));
        assertThat(decoded.levels()).isEmpty();
        assertThat(read(set)).isEqualTo(decoded);
        assertThat(fault("[" + set + "," + set + "]")).startsWith("objects[1].type: Another set");
    }

    @Test
    void aSetIsRetiredHoweverThatIsWritten() {
        String set = "{type: 'nuts', shop: {%s}, levels: ['acorn']}";

        assertThat(read(set.formatted("Retired: 'TRUE'")).objectSets().get(0))
                .containsEntry("shop", Map.of("retired", true));
        assertThat(read(set.formatted("retired: false")).objectSets().get(0))
                .containsEntry("shop", Map.of("retired", false));
        assertThat(fault(set.formatted("retired: 'soon'"))).startsWith("objects[0].shop.retired:");
    }

    @Test
    void oneKeyOfOurOwnMarksALevel() {
        assertThat(level("{moves: 20, score: 12}")).containsEntry("score", 12);
        assertThat(level("{columns: 6, rows: 6}")).containsEntry("rows", 6);
        assertThat(level("{target_score: 900}")).containsEntry("targetScore", 900);
    }

    @Test
    void theConfigKeepsWhatItStatesAndNothingElse() {
        assertThat(read("{\"ObjectsMass\": 5.0, \"objectsbounciness\": \".5\"}").config())
                .isEqualTo(Map.of("objectsMass", 5, "objectsBounciness", 0.5));
    }

    @Test
    void everyFaultIsGivenWithItsPath() {
        assertThat(refusal("{\"levels\": [{\"movse\": 5}, 7, {\"duration\": 0, \"maxObjectLevl\": 1}], \"object\": 1}")
                        .faults())
                .containsExactly(
                        "levels[0].movse: There is no such key. Did you mean \"moves\"?",
                        "levels[1]: Must be an object.",
                        "levels[2].duration: Must be at least 1 second, or -1 for no limit.",
                        "levels[2].maxObjectLevl: There is no such key. Did you mean \"maxObjectLevel\"?",
                        "object: There is no such key. Did you mean \"objects\"?");
    }

    @Test
    void aFileWhoseOnlyKeyIsMistypedGetsTheNearestOne() {
        assertThat(refusal("{\"objectMass\": 5}").faults())
                .contains("objectMass: There is no such key. Did you mean \"objectsMass\"?");
    }

    @Test
    void aKeyOfAnotherGameGetsNoWrongSuggestion() {
        assertThat(refusal("{mode: 'match', cols: 6, colours: 4, lives: 3, goals: 'box:all'}")
                        .faults())
                .containsExactly(
                        "levels[0].cols: There is no such key. Did you mean \"columns\"?",
                        "levels[0].colours: There is no such key.",
                        "levels[0].lives: There is no such key.",
                        "levels[0].goals: There is no such key.");
    }

    @Test
    void theWarningsOfALevelArePassedOn() {
        assertThat(warnings("{\"tiles\": [\"1 . .\", \". . .\", \". . .\"]}"))
                .singleElement()
                .asString()
                .startsWith("levels[0].deal: The deal replaces the painted gems");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"moves": 5, "Moves": 6}             | levels[0].moves: Is given twice
            {"levels": [{}], "LEVELS": [{}]}     | levels: Is given twice
            {"moves": 5, "moves": 6}             | Duplicate
            {"targetScore": "2,000"}             | not the text "2,000"
            {"targetScore": "2.000"}             | not the text "2.000"
            {"moves": "2.5"}                     | Must be a whole number
            {"moves": 5, "name": "a\\u0000"}     | cannot be stored
            {"moves": 5, "name": "a\\ud800"}     | cannot be stored
            {"moves": NaN}                       | token 'NaN'.
            {"levels": []}                       | levels: Must be a list of 1 to 1000
            {"moves": 5} {"moves": 6}            | nothing after it
            {"moves": 5                          | ends before
            """)
    void whatIsInDoubtIsRefused(String file, String cause) {
        assertThat(fault(file)).contains(cause);
    }

    @Test
    void brokenJsonIsRefusedWithItsLine() {
        assertThat(refusal("{\r\n\"moves\": 5\r\n\"deal\": false}").line()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "[]",
                "[{}]",
                "[1, 2, 3]",
                "null",
                "{\"name\": \"left-pad\"}",
                "{\"name\": \"left-pad\", \"version\": \"1.0.0\", \"type\": \"module\"}",
                "{\"name\": \"Bob\", \"score\": 12}",
                "[{\"name\": \"Bob\", \"points\": 12}]",
                "{\"seed\": 1, \"swaps\": 2, \"paused\": true, \"background\": \"#000000\"}",
                "moves: 20\ngems: 0-4\n",
                "<html><body>1,2,3</body></html>",
                "\177ELF\2\1\1\0\0\0",
                ",,,\n,,,\n,,,\n"
            })
    void aFileOfAnotherFormatIsNeverAnEmptyLevel(String file) {
        assertThat(refusal(file).faults().get(0)).startsWith("This file's format cannot be imported.");
    }

    @Test
    void anExportIsHandedOverUntouchedAndAloneMayBeLarge() {
        String padding = "A".repeat(FileFormats.LARGEST_FILE);
        for (String data : List.of("", padding)) {
            String export = "{\"Levels\": [\"20\"], \"data\": \"" + data + "\", \"format\": \"gemfall-content\"}";

            FileContent decoded = read(export);

            assertThat(decoded.export()).isEqualTo(tree(export));
            assertThat(decoded.levels()).isEmpty();
        }
        assertThat(fault("{\"name\": \"" + padding + "\"}")).contains("larger than 2 MB");
    }

    @Test
    void sizesAreBounded() {
        assertThat(fault(" \n")).isEqualTo("The file is empty.");
        assertThat(fault("[".repeat(10_000))).contains("levels of brackets");
        assertThat(fault("[" + "{\"moves\": 1},".repeat(1001) + "]")).contains("1 to 1000");
        assertThat(refusal("[" + "{\"duration\": 0},".repeat(300) + "]").faults())
                .hasSize(201)
                .endsWith("100 more are not listed.");
    }
}
