package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;

/** Reads a level from a map of the editor Tiled, in the shape that it has as JSON. */
final class TiledMapReader {
    private TiledMapReader() {}

    static boolean isTiled(Map<?, ?> object) {
        LenientObject keys = new LenientObject(object);
        return List.of("map", "tileset").contains(keys.word("type"))
                || (keys.has("layers") && (keys.has("tilesets") || keys.has("orientation") || keys.has("width")));
    }

    static void read(Map<?, ?> object, FileContentBuilder builder) {
        LenientObject map = new LenientObject(object);
        if (map.word("type").equals("tileset")) {
            throw BadFileProblems.because("This is a Tiled tileset. Send the map that is painted with it.");
        }
        if (map.has("orientation") && !map.word("orientation").equals("orthogonal")) {
            throw BadFileProblems.because("The map is " + SpellingHints.shorten(map.word("orientation"))
                    + ", but a board has square cells: its orientation must be orthogonal.");
        }
        boolean infinite = map.flag("infinite", false);
        if (!infinite) {
            checkSide(map.whole("width"), "columns");
            checkSide(map.whole("height"), "rows");
        }
        TiledLayers layers = TiledLayers.of(map, builder);
        long[] columns = infinite ? cropped(layers.columns(), "columns") : whole(layers.columns(), map.whole("width"));
        long[] rows = infinite ? cropped(layers.rows(), "rows") : whole(layers.rows(), map.whole("height"));

        GridLevelBuilder gridLevel = new GridLevelBuilder(builder);
        TiledProperties.setKeys(map, gridLevel, builder);
        gridLevel.finish(
                LongStream.of(rows).mapToObj(row -> layers.row(row, columns)).toList(), UnaryOperator.identity());
    }

    private static long[] whole(LongSummaryStatistics painted, int side) {
        if (painted.getCount() > 0 && (painted.getMin() < 0 || painted.getMax() >= side)) {
            throw BadFileProblems.because("A layer has tiles outside the map.");
        }
        return LongStream.range(0, side).toArray();
    }

    private static long[] cropped(LongSummaryStatistics painted, String side) {
        if (painted.getCount() == 0) {
            throw BadFileProblems.because("An infinite map is cropped to its tiles, and this one has none.");
        }
        checkSide(painted.getMax() - painted.getMin() + 1, side);
        return LongStream.rangeClosed(painted.getMin(), painted.getMax()).toArray();
    }

    private static void checkSide(long length, String side) {
        if (length < MatchTiles.SHORTEST_SIDE || length > MatchTiles.LONGEST_SIDE) {
            throw BadFileProblems.with(List.of(new Fault(
                    GridLevelBuilder.PATH + ".tiles",
                    "Too " + (length < MatchTiles.SHORTEST_SIDE ? "few " : "many ") + side + ": a board has "
                            + MatchTiles.SHORTEST_SIDE + " to " + MatchTiles.LONGEST_SIDE + ", but this map has "
                            + length
                            + ".")));
        }
    }
}
