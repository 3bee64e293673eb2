package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.fault;
import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.read;
import static dev.gemfall.server.content.fileformat.Reading.refusal;
import static dev.gemfall.server.content.fileformat.Reading.tiles;
import static dev.gemfall.server.content.fileformat.Reading.tree;
import static dev.gemfall.server.content.fileformat.Reading.warnings;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledMapReaderTest {
    /** The second is flipped across, and the third in every way. */
    private static final int[] IDS = {1, 0x8000_0002, 0xF000_0003, 0, 4, 0, 5, 6, 1};

    private static final String TILES = "0 1 2 / . 3 . / 4 5 0";
    private static final String CSV =
            Arrays.stream(IDS).mapToObj(Integer::toUnsignedString).collect(joining(","));
    private static final String TILESET = "<tileset firstgid='1' name='gems'/>";

    static final String PLAIN = map(TILESET + layer(CSV));

    @Test
    void layersMayBeCsvXmlTilesOrAnArray() {
        String elements = Arrays.stream(IDS)
                .mapToObj(id -> id == 0 ? "<tile/>" : "<tile gid='" + Integer.toUnsignedString(id) + "'/>")
                .collect(joining("\n"));

        assertThat(tiles(PLAIN)).isEqualTo(TILES);
        assertThat(level(PLAIN)).containsEntry("deal", false);
        assertThat(warnings(PLAIN)).isEmpty();
        assertThat(read(map(TILESET + "<layer><data>" + elements + "</data></layer>")))
                .isEqualTo(read(PLAIN));
        assertThat(read(json("\"data\": [" + CSV + "]"))).isEqualTo(read(PLAIN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void layersMayBeBase64(String compression) throws IOException {
        assertThat(read(packedMap(compression, IDS))).isEqualTo(read(PLAIN));
        assertThat(read(json("encoding: 'base64', compression: '%s', data: '%s'"
                        .formatted(compression, pack(compression, IDS)))))
                .isEqualTo(read(PLAIN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
    void aLayerUnpacksToExactlyItsSize(String compression) throws IOException {
        assertThat(fault(packedMap(compression, new int[100_000]))).contains("more", "than its 9 cells take");
        assertThat(fault(packedMap(compression, new int[8]))).contains("less data than its 9 cells take");
        assertThat(fault(packedMap(compression, IDS).replace("<layer", "<layer width='60000' height='60000'")))
                .contains("limit of 262144 cells");
    }

    @Test
    void classesAreTileWordsTheSecondTilesetCountsFrom100AndLayersStack() {
        String file = map("""
                <properties><property name='gems' value='0-1, 100-101'/></properties>
                <tileset firstgid='1'><tile id='2' class='Grass'/><tile id='3' type='box:2'/><tile id='4' type='cage'/></tileset>
                <tileset firstgid='9' source='more.tsx'/>
                """ + layer("3,3,3, 0,0,0, 0,0,0") + "<group><group>" + layer("4,1,0, 9,10,0, 0,0,0")
                + "</group></group>"
                + layer("0,5,0, 0,0,0, 0,0,0"));

        assertThat(tiles(file)).isEqualTo("box:2+grass 0+cage+grass grass / 100 101 . / . . .");
    }

    @Test
    void aTilesetInAFileOfItsOwnGivesNumbersAndAWarning() {
        String file = PLAIN.replace("name='gems'", "source='Gems.tsx'");

        assertThat(tiles(file)).isEqualTo(TILES);
        assertThat(warnings(file)).singleElement().asString().contains("\"Gems.tsx\"", "classes are not read", "embed");
    }

    @Test
    void twoPiecesInOneCellAreRefused() {
        assertThat(fault(map(TILESET + layer(CSV) + layer("0,0,0, 0,1,0, 0,0,0"))))
                .isEqualTo("levels[0].tiles[1][1]: Cell [1, 1]: \"3\" and \"0\" cannot share a cell.");
    }

    @Test
    void tileNumbersThatTwoTilesetsShareAreNamed() {
        assertThat(warnings(map(TILESET + "<tileset firstgid='201'/>" + layer("101,0,0, 0,0,0, 0,0,0"))))
                .anyMatch(warning -> warning.contains("shares the number 100"));
    }

    @Test
    void propertiesAreLevelKeys() {
        String file = map("""
                <properties>
                 <property name='Moves' type='int' value='20'/><property name='deal' type='bool' value='true'/>
                 <property name='stars' value='100, 200'/><property name='name' value='7'/>
                 <property name='background' type='color' value='#b010141c'/>
                 <property name='separators'>[[[0, 0], [1, 0]],
                   [[0, 1], [1, 1]]]</property>
                </properties>""" + layer(CSV));

        assertThat(level(file))
                .containsEntry("moves", 20)
                .containsEntry("deal", true)
                .containsEntry("stars", List.of(100, 200))
                .containsEntry("name", "7")
                .containsEntry("background", "#10141cb0")
                .containsEntry("separators", tree("[[[0, 0], [1, 0]], [[0, 1], [1, 1]]]"));
        assertThat(fault(file.replace("Moves", "movse")))
                .isEqualTo("levels[0].movse: There is no such key. Did you mean \"moves\"?");
        assertThat(fault(file.replace("Moves", "Tiles"))).contains("those that are painted");
    }

    @Test
    void listsAndClassesAreReadFromXmlAndJson() {
        String xml = map("""
                <properties>
                 <property name='collect' type='list'><item value='3:9'/><item value='1:4'/></property>
                 <property name='gems' type='list'><item value='0-4'/><item type='int' value='5'/></property>
                 <property name='stars' type='list'><item type='int' value='70'/><item type='int' value='90'/></property>
                 <property name='teleports' type='list'><item type='class' propertytype='Teleport'><properties>
                  <property name='from' type='list'><item type='int' value='0'/><item type='int' value='2'/></property>
                  <property name='to' value='2, 0'/>
                 </properties></item></property>
                </properties>""" + layer(CSV));
        String json = json("data: [" + CSV + "]").replace("layers:", """
                properties: [
                 {name: 'collect', type: 'list', value: [{type: 'string', value: '3:9'}, {type: 'string', value: '1:4'}]},
                 {name: 'gems', type: 'list', value: [{type: 'string', value: '0-4'}, {type: 'int', value: 5}]},
                 {name: 'stars', type: 'list', value: [{type: 'int', value: 70}, {type: 'int', value: 90}]},
                 {name: 'teleports', type: 'list', value: [{type: 'class', value:
                  {from: [{type: 'int', value: 0}, {type: 'int', value: 2}], to: '2, 0'}}]}],
                layers:""");

        assertThat(level(xml))
                .containsEntry("collect", "3:9, 1:4")
                .containsEntry("gems", "0-4, 5")
                .containsEntry("stars", List.of(70, 90))
                .containsEntry("teleports", tree("[{\"from\": [0, 2], \"to\": [2, 0]}]"))
                .isEqualTo(level(json));
    }

    @Test
    void aPropertyThatIsNoKeyIsLeftOutAndNamed() {
        String file = map("<properties><property name='Designer' value='Kim'/></properties>"
                + "<tileset firstgid='1' name='Mine'><tile id='0'><properties><property name='word' value='box'/></properties></tile></tileset>"
                + layer(CSV));

        assertThat(level(file)).isEqualTo(level(PLAIN));
        assertThat(warnings(file))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("properties in the tileset \"Mine\" are left out"),
                        warning -> assertThat(warning).endsWith("\"Designer\" is no level key, and is left out."));
    }

    @Test
    void aQuarterTurnTurnsRocketsAndMailButMirroringDoesNot() {
        int right = 0xA000_0000;
        int left = 0x6000_0000;
        int half = 0xC000_0000;
        String ids = IntStream.of(26 | right, 27 | left, 26 | half, 52 | right, 27 | 0x8000_0000, 13 | right, 0, 0, 0)
                .mapToObj(Integer::toUnsignedString)
                .collect(joining(","));

        assertThat(tiles(map(
                        "<properties><property name='bonuses' value='true'/></properties><tileset firstgid='1' source='gemfall.tsx'/>"
                                + layer(ids) + layer("0,0,0, 48,0,0, 48,0,0"))))
                .isEqualTo("rocket-v rocket-h rocket-h / grass+mail:1x2 rocket-v box / grass . .");
    }

    @Test
    void aTilesetCutFromOurPictureHasOurWordsUnlessATileHasAClass() {
        String layer = layer("10,0,9, 0,14,49, 0,0,13");
        String xml = map(
                "<tileset firstgid='1' columns='10'><image source='../art/gemfall.png'/><tile id='12' type='vase'/></tileset>"
                        + layer);
        String json =
                json("data: [10,0,9, 0,14,49, 0,0,17]").replace("firstgid: 1", "firstgid: 1, image: 'Gemfall (1).png'");

        assertThat(tiles(xml)).isEqualTo("- . # / . box:2 grass:2 / . . vase").isEqualTo(tiles(json));
        assertThat(fault(xml.replace("columns='10'", "columns='20'"))).contains("tiles of 64×64 pixels");
        assertThat(tiles(xml.replace("gemfall.png", "gemfall copy.png"))).isEqualTo(tiles(xml));
        assertThat(Reading.warnings(xml.replace("gemfall.png", "tiles.png")
                        .replace("columns='10'", "columns='10' tilewidth='64'")
                        .replace("type='vase'", "")))
                .anyMatch(warning -> warning.contains("name it gemfall.png"));
    }

    @Test
    void jsonIsReadInItsOldAndNewShapeAndInAnyCase() {
        String recent = """
                {"Type": "Map", "Width": "3", "Height": 3, "properties": [{"name": "moves", "type": "int", "value": 9}],
                 "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "box"}]}],
                 "Layers": [{"type": "TileLayer", "data": ["1",0,0, 0,0,0, 0,0,0]}]}""";
        String old = """
                {"width": 3, "height": 3, "properties": {"moves": "9"},
                 "tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "box"}}}],
                 "layers": [{"type": "tilelayer", "data": [1,0,0, 0,0,0, 0,0,0]}]}""";

        assertThat(level(recent))
                .isEqualTo(tree("{\"mode\": \"match\", \"moves\": 9, \"tiles\": [\"box . .\", \". . .\", \". . .\"]}"))
                .isEqualTo(level(old));
    }

    @Test
    void anInfiniteMapIsCroppedToItsTiles() {
        String file = """
                <map infinite='1' width='30' height='1'>
                 <layer><data encoding='csv'/></layer>
                 <layer><data encoding='csv'>
                  <chunk x='-2' y='-4' width='2' height='4'>0,0, 0,1, 0,0, 0,5</chunk>
                  <chunk x='0' y='-4' width='3' height='4'>0,0,0, 2,3,0, 4,0,0, 6,1,0</chunk>
                 </data></layer>
                </map>""";

        assertThat(tiles(file)).isEqualTo(TILES);
        assertThat(fault(file.replace("x='0'", "x='2147483647'"))).contains("Too many columns");
        assertThat(fault(file.replaceAll("(?s)<chunk.*</chunk>", ""))).contains("this one has none");
    }

    @Test
    void whatIsLeftOutIsNamed() {
        String file = map(layer(CSV)
                        .replace(
                                "<layer>",
                                "<layer name='Gems' offsetx='4.5'><properties><property name='moves' value='3'/></properties>")
                + "<objectgroup name='Notes'/><imagelayer name='Sky'/>"
                + "<group name='Old' visible='0'>" + layer("9,9,9, 9,9,9, 9,9,9") + "</group>");

        assertThat(tiles(file)).isEqualTo(TILES);
        assertThat(warnings(file))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("\"Gems\" has properties that are left out: \"moves\""),
                        warning -> assertThat(warning).contains("\"Gems\" is drawn with an offset"),
                        warning -> assertThat(warning).contains("\"Notes\" holds objects"),
                        warning -> assertThat(warning).contains("\"Sky\" holds a picture"),
                        warning -> assertThat(warning).contains("\"Old\" is hidden"));
    }

    @Test
    void aMapThatIsNoBoardIsRefusedWithTheCause() {
        assertThat(fault(PLAIN.replace("orthogonal", "isometric"))).contains("The map is isometric");
        assertThat(fault(PLAIN.replace("height='3'", "height='1'"))).contains("Too few rows");
        assertThat(fault(PLAIN.replace("<layer", "<layer x='1'"))).contains("outside the map");
        assertThat(fault(PLAIN.replace("firstgid='1'", "firstgid='2'"))).contains("in none of its tilesets");
        assertThat(fault(PLAIN.replace("'csv'", "'hex'"))).contains("unknown encoding \"hex\"");
        assertThat(fault(map(layer("1,2,3")))).contains("has 3 tiles for its 9 cells");
        assertThat(fault(map("<objectgroup/>"))).contains("no visible tile layer");
        assertThat(fault("<tileset name='gems'/>")).contains("Send the map");
        assertThat(fault(map("<group>".repeat(5000)))).contains("not valid XML");
        assertThat(refusal("\n" + map("\n<layer>\n")).line()).isEqualTo(5);
    }

    @Test
    void xmlIsReadHoweverItWasSaved() {
        assertThat(FileFormats.read(("\r\n" + PLAIN.replace("\n", "\r\n")).getBytes(UTF_16)))
                .isEqualTo(read(PLAIN));
    }

    @Test
    void nothingOutsideTheFileIsRead(@TempDir Path folder) throws IOException {
        Path dtd = Files.writeString(folder.resolve("map.dtd"), "<!ATTLIST layer visible CDATA '0'>");
        Path secret = Files.writeString(folder.resolve("secret.txt"), "swordfish");
        String named = map("<properties><property name='name'>&secret;</property></properties>" + layer(CSV));

        assertThat(read(PLAIN.replace("<map", "<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>\n<map")))
                .isEqualTo(read(PLAIN));
        assertThat(fault(
                        named.replace("<map", "<!DOCTYPE map [<!ENTITY secret SYSTEM '" + secret.toUri() + "'>]><map")))
                .contains("Take out its DOCTYPE")
                .doesNotContain("swordfish");
    }

    static String packedMap(String compression, int... ids) throws IOException {
        return map("<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>"
                .formatted(compression, pack(compression, ids)));
    }

    private static String map(String body) {
        return "<?xml version='1.0' encoding='UTF-8'?>\n<map orientation='orthogonal' width='3' height='3'>" + body
                + "</map>";
    }

    private static String layer(String csv) {
        return "<layer><data encoding='csv'>" + csv + "</data></layer>";
    }

    private static String json(String layer) {
        return "{type: 'map', width: 3, height: 3, tilesets: [{firstgid: 1}], layers: [{type: 'tilelayer', " + layer
                + "}]}";
    }

    private static String pack(String compression, int[] ids) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(ids.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(ids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(bytes.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }
}
