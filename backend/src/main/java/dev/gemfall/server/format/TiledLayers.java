package dev.gemfall.server.format;

import dev.gemfall.rules.tree.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Stacks the tile layers of a Tiled map, and names whatever else the layers hold. */
final class TiledLayers {
    /** In all layers and chunks together. At four bytes a cell, no file unpacks to more than a megabyte. */
    static final int MOST_CELLS = 1 << 18;

    private static final int MOST_LAYERS = 64;

    private record Place(long column, long row) {}

    private final Node map;
    private final Content content;
    private final Tilesets tilesets;
    private final Map<Place, List<String>> painted = new HashMap<>();
    private int layers;
    private long cells;

    private TiledLayers(Node map, Content content) {
        this.map = map;
        this.content = content;
        this.tilesets = new Tilesets(map, content);
    }

    static TiledLayers of(Node map, Content content) {
        TiledLayers stack = new TiledLayers(map, content);
        stack.readGroup(map);
        if (stack.layers == 0) {
            throw BadFile.because("The map has no visible tile layer.");
        }
        return stack;
    }

    /** Of the cells that hold a tile. */
    LongSummaryStatistics columns() {
        return extent(Place::column);
    }

    LongSummaryStatistics rows() {
        return extent(Place::row);
    }

    String cell(long column, long row) {
        return Tiles.stack(painted.getOrDefault(new Place(column, row), List.of()));
    }

    private LongSummaryStatistics extent(ToLongFunction<Place> axis) {
        return painted.keySet().stream().mapToLong(axis).summaryStatistics();
    }

    private void readGroup(Node group) {
        for (Node layer : group.nodes("layers")) {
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
                warn(layer, "holds " + (type.equals("imagelayer") ? "a picture" : "objects") + ", not tiles, and is left out.");
            }
        }
    }

    private void warnOfExtras(Node layer) {
        List<String> names = TiledMap.properties(layer).stream()
                .map(property -> Spelling.quote(property.text("name")))
                .toList();
        if (!names.isEmpty()) {
            warn(layer, "has properties that are left out, as only the map's are level keys: " + String.join(", ", names) + ".");
        }
        if (isOffset(layer, "offsetx") || isOffset(layer, "offsety")) {
            warn(layer, "is drawn with an offset, which is ignored: its tiles stay in their cells.");
        }
    }

    private static boolean isOffset(Node layer, String key) {
        return layer.has(key) && !Values.number(layer.text(key)).equals(0);
    }

    private void readTiles(Node layer) {
        if (++layers > MOST_LAYERS) {
            throw BadFile.because("The map has more than " + MOST_LAYERS + " tile layers.");
        }
        boolean emptyAndInfinite = map.flag("infinite", false) && layer.text("data").isBlank();
        if (layer.has("chunks") || emptyAndInfinite) {
            layer.nodes("chunks").forEach(chunk -> paint(layer, chunk));
        } else {
            paint(layer, layer);
        }
    }

    /** {@code area} is the layer itself, or one of its chunks. */
    private void paint(Node layer, Node area) {
        int width = area.whole("width", map.whole("width", 0));
        int height = area.whole("height", map.whole("height", 0));
        cells += (long) width * height;
        if (Math.min(width, height) < 1 || cells > MOST_CELLS) {
            throw BadFile.because("The layer " + Spelling.quote(layer.text("name")) + " is " + width + "×" + height
                    + ". Each must have cells, and all together at most " + MOST_CELLS + ".");
        }
        long left = area.whole("x", 0);
        long top = area.whole("y", 0);
        int[] ids = LayerData.decode(layer, area.get("data"), width * height);
        for (int i = 0; i < ids.length; i++) {
            if (ids[i] != 0) {
                painted.computeIfAbsent(new Place(left + i % width, top + i / width), place -> new ArrayList<>())
                        .add(tilesets.word(ids[i]));
            }
        }
    }

    private void warn(Node layer, String message) {
        content.warn("layers", "The layer " + Spelling.quote(layer.text("name")) + " " + message);
    }
}
