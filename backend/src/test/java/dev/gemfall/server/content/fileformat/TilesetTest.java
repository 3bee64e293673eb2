package dev.gemfall.server.content.fileformat;

import static dev.gemfall.server.content.fileformat.Reading.level;
import static dev.gemfall.server.content.fileformat.Reading.read;
import static dev.gemfall.server.content.fileformat.Reading.warnings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.Kind;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;

/** The files that ship for painting in Tiled. */
class TilesetTest {
    private static final int MORE_LAYERS_THAN_ANY = 20;

    @Test
    void thereIsATileForEveryWordAndCountOfLayers() throws IOException {
        List<String> words = new ArrayList<>(List.of("0", "1", "2", "3", "4", "5", "6", ".", "#", "-", "_", "="));
        for (Kind kind : KindCatalogue.kinds()) {
            if (!kind.equals(KindCatalogue.GEM) && !kind.equals(KindCatalogue.BLOCK)) {
                words.add(kind.word());
                words.addAll(layeredWords(kind));
            }
        }

        assertThat(classes(tileset()).stream().filter(word -> !word.matches("mail:[1-9]x[1-9]")))
                .containsExactlyInAnyOrderElementsOf(words);
    }

    @Test
    void everyTileHasAPicture() throws IOException {
        LenientObject tileset = tileset();
        int side = tileset.whole("tilewidth");
        int columns = tileset.whole("columns");
        try (InputStream file = shipped("gemfall.png").getInputStream()) {
            BufferedImage picture = ImageIO.read(file);

            assertThat(picture.getWidth()).isEqualTo(side * columns);
            assertThat(tileset.nodes("tiles")).hasSize(tileset.whole("tilecount"));
            for (LenientObject tile : tileset.nodes("tiles")) {
                int id = tile.whole("id");
                int[] pixels = picture.getRGB(id % columns * side, id / columns * side, side, side, null, 0, side);
                assertThat(IntStream.of(pixels).anyMatch(pixel -> pixel >>> 24 != 0))
                        .as(tile.text("type"))
                        .isTrue();
            }
        }
    }

    @Test
    void theStarterMapIsALevelWithTheTilesetEmbeddedOrNamed() throws IOException {
        String starter = shipped("starter.tmx").getContentAsString(UTF_8);
        String named =
                starter.replaceAll("(?s)<tileset.*</tileset>", "<tileset firstgid='1' source='../art/gemfall.tsx'/>");

        assertThat(classes(new LenientObject(TmxParser.parse(starter))
                        .nodes("tilesets")
                        .get(0)))
                .isEqualTo(classes(tileset()));
        assertThat(level(starter)).containsEntry("collect", "box:all, grass:all");
        assertThat(warnings(starter)).isEmpty();
        assertThat(read(named)).isEqualTo(read(starter));
    }

    /** Such as {@code box:2}: all but the default. */
    private static List<String> layeredWords(Kind kind) {
        List<String> words = new ArrayList<>();
        for (int layers = 1; layers < MORE_LAYERS_THAN_ANY; layers++) {
            try {
                if (kind.read(String.valueOf(layers), List.of()) != kind.read(null, List.of())) {
                    words.add(kind.word() + ":" + layers);
                }
            } catch (IllegalArgumentException noMoreLayers) {
                break;
            }
        }
        return words;
    }

    private static List<String> classes(LenientObject tileset) {
        return tileset.nodes("tiles").stream().map(tile -> tile.text("type")).toList();
    }

    private static LenientObject tileset() throws IOException {
        return new LenientObject(TmxParser.parse(shipped("gemfall.tsx").getContentAsString(UTF_8)));
    }

    private static Resource shipped(String name) {
        return new ClassPathResource(TiledTilesets.OURS).createRelative(name);
    }
}
