package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.LongStream;

/** Stacks the tile layers of a Tiled map, and names whatever else the layers hold. */
final class TiledLayers {
    /** In all layers and chunks together. At four bytes a cell, no file unpacks to more than a megabyte. */
    private static final int MOST_CELLS = 1 << 18;

    private static final int MOST_AREAS = 1024;

    /** The four bits above these flip and rotate a tile's picture. */
    private static final int WITHOUT_FLIPS = 0x0FFF_FFFF;

    /** Set by every quarter turn, and by no mirroring. */
    private static final int FLIPPED_DIAGONALLY = 0x2000_0000;

    private record Place(long column, long row) {}

    private final boolean infinite;
    private final int mapWidth;
    private final int mapHeight;
    private final FileContentBuilder builder;
    private final TiledTilesets tilesets;
    private final Map<Place, List<String>> painted = new HashMap<>();
    private boolean hasTileLayer;
    private int areas;
    private long cells;

    private TiledLayers(LenientObject map, FileContentBuilder builder) {
        this.infinite = map.flag("infinite", false);
        this.mapWidth = map.whole("width", 0);
        this.mapHeight = map.whole("height", 0);
        this.builder = builder;
        this.tilesets = new TiledTilesets(map, builder);
    }

    static TiledLayers of(LenientObject map, FileContentBuilder builder) {
        TiledLayers stack = new TiledLayers(map, builder);
        stack.readGroup(map);
        if (!stack.hasTileLayer) {
            throw BadFileProblems.because("The map has no visible tile layer.");
        }
        return stack;
    }

    /** Of the cells that hold a tile. */
    LongSummaryStatistics columns() {
        return painted.keySet().stream().mapToLong(Place::column).summaryStatistics();
    }

    LongSummaryStatistics rows() {
        return painted.keySet().stream().mapToLong(Place::row).summaryStatistics();
    }

    List<String> row(long row, long[] columns) {
        return LongStream.of(columns)
                .mapToObj(column -> MatchTiles.stack(painted.getOrDefault(new Place(column, row), List.of())))
                .toList();
    }

    private void readGroup(LenientObject group) {
        for (LenientObject layer : group.nodes("layers")) {
            String type = layer.word("type");
            if (!layer.flag("visible", true)) {
                warn(layer, "is hidden, and is left out.");
            } else if (type.equals("group")) {
                warnOfExtras(layer);
                readGroup(layer);
            } else if (type.equals("tilelayer") || layer.has("data") || layer.has("chunks")) {
                warnOfExtras(layer);
                readTiles(layer);
            } else {
                warn(
                        layer,
                        "holds " + (type.equals("imagelayer") ? "a picture" : "objects")
                                + ", not tiles, and is left out.");
            }
        }
    }

    private void warnOfExtras(LenientObject layer) {
        List<String> names = TiledProperties.of(layer).stream()
                .map(property -> SpellingHints.quote(property.text("name")))
                .toList();
        if (!names.isEmpty()) {
            warn(
                    layer,
                    "has properties that are left out: " + String.join(", ", names)
                            + ". Only the map's are level keys.");
        }
        if (isOffset(layer, "offsetx") || isOffset(layer, "offsety")) {
            warn(layer, "is drawn with an offset, which is ignored: its tiles stay in their cells.");
        }
    }

    private static boolean isOffset(LenientObject layer, String key) {
        return layer.has(key) && !ValueNormalizers.number(layer.text(key)).equals(0);
    }

    private void readTiles(LenientObject layer) {
        hasTileLayer = true;
        TiledLayerDecoder data = new TiledLayerDecoder(layer);
        boolean emptyAndInfinite = infinite && layer.text("data").isBlank();
        if (layer.has("chunks") || emptyAndInfinite) {
            layer.nodes("chunks").forEach(chunk -> paint(chunk, data));
        } else {
            paint(layer, data);
        }
    }

    /** {@code area} is a layer, or a chunk of one. */
    private void paint(LenientObject area, TiledLayerDecoder data) {
        int width = area.whole("width", mapWidth);
        int height = area.whole("height", mapHeight);
        if (Math.min(width, height) < 1) {
            throw data.refusal("has no cells");
        }
        cells += (long) width * height;
        if (++areas > MOST_AREAS || cells > MOST_CELLS) {
            throw data.refusal(
                    "takes the map past its limit of " + MOST_CELLS + " cells in " + MOST_AREAS + " layers and chunks");
        }
        long left = area.whole("x", 0);
        long top = area.whole("y", 0);
        int[] ids = data.decode(area.get("data"), width * height);
        for (int i = 0; i < ids.length; i++) {
            if ((ids[i] & WITHOUT_FLIPS) != 0) {
                String word = tilesets.word(ids[i] & WITHOUT_FLIPS);
                painted.computeIfAbsent(new Place(left + i % width, top + i / width), place -> new ArrayList<>())
                        .add((ids[i] & FLIPPED_DIAGONALLY) == 0 ? word : MatchTiles.turned(word));
            }
        }
    }

    private void warn(LenientObject layer, String message) {
        builder.warn("layers", "The layer " + SpellingHints.quote(layer.text("name")) + " " + message);
    }
}
