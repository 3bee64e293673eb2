package dev.gemfall.server.content.fileformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemfall.rules.tree.SpellingHints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import org.springframework.core.io.ClassPathResource;

/** Gives the tile word for each tile that a Tiled map paints. */
final class TiledTilesets {
    /** The tileset that ships with the game. It is the only one that a map may name without embedding it. */
    static final String OURS = "static/admin/tiled/gemfall.tsx";

    /** The tileset or its picture, also as a browser names a second download. */
    private static final Pattern NAMES_OURS =
            Pattern.compile("(.*[/\\\\])?gemfall( copy|[-_ ]\\d+| ?\\(\\d+\\))?\\.(tsx|tsj|png)");

    private static final int COLUMNS = 10;
    private static final int TILE_PIXELS = 64;
    private static final int NUMBERS_IN_A_TILESET = 100;
    private static final int LONGEST_WORD = 100;

    /** {@code words} are the classes of its tiles, by id. */
    private record Tileset(int firstNumber, Map<Integer, String> words) {}

    private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
    private final FileContentBuilder builder;
    private boolean warnedOfOverlap;

    TiledTilesets(LenientObject map, FileContentBuilder builder) {
        this.builder = builder;
        Map<Integer, LenientObject> inOrder = new TreeMap<>();
        for (LenientObject tileset : map.nodes("tilesets")) {
            // A tileset with no tiles has the same first id as the next.
            inOrder.put(tileset.whole("firstgid", 1), tileset);
        }
        if (inOrder.isEmpty()) {
            inOrder.put(1, new LenientObject(Map.of()));
        }
        inOrder.forEach((firstId, tileset) ->
                byFirstId.put(firstId, new Tileset(byFirstId.size() * NUMBERS_IN_A_TILESET, words(tileset))));
    }

    /** A tile's class, or else its number. */
    String word(int globalId) {
        Map.Entry<Integer, Tileset> found = byFirstId.floorEntry(globalId);
        if (found == null) {
            throw BadFileProblems.because(
                    "The map paints the tile " + globalId + ", which is in none of its tilesets.");
        }
        int id = globalId - found.getKey();
        String word = found.getValue().words().get(id);
        if (word != null) {
            return word;
        }
        int number = found.getValue().firstNumber() + id;
        if (id >= NUMBERS_IN_A_TILESET && byFirstId.higherKey(globalId) != null && !warnedOfOverlap) {
            warnedOfOverlap = true;
            warn("Each tileset counts on from the next hundred, so the tile with id " + id + " shares the number "
                    + number + " with a tile of a later one. Give it a class to tell them apart.");
        }
        return String.valueOf(number);
    }

    private Map<Integer, String> words(LenientObject tileset) {
        String source = tileset.word("source");
        if (NAMES_OURS.matcher(source).matches()) {
            return Shipped.WORDS;
        }
        if (!source.isEmpty()) {
            warn("The tileset " + SpellingHints.quote(tileset.text("source"))
                    + " is a file of its own, so its classes"
                    + " are not read and its tiles come as numbers. If it has classes, embed it in the map.");
        }
        if (!TiledProperties.of(tileset).isEmpty()
                || (tileset.get("tiles") instanceof List<?>
                        && tileset.nodes("tiles").stream()
                                .anyMatch(tile -> !TiledProperties.of(tile).isEmpty()))) {
            warn("The custom properties in the tileset " + SpellingHints.quote(tileset.text("name"))
                    + " are left out. A tile's word is its class.");
        }
        Map<Integer, String> words = new HashMap<>(byPlace(tileset));
        words.putAll(classes(tileset));
        if (words.isEmpty() && tileset.whole("columns", 0) == COLUMNS && tileset.whole("tilewidth", 0) == TILE_PIXELS) {
            warn("The tileset " + SpellingHints.quote(tileset.text("name"))
                    + " has no classes, so its tiles come as numbers. If its picture is ours, name it gemfall.png.");
        }
        return words;
    }

    private void warn(String message) {
        builder.warn("tilesets", message);
    }

    /** The words of a tileset that was cut from our picture; none for any other. */
    private static Map<Integer, String> byPlace(LenientObject tileset) {
        if (!NAMES_OURS.matcher(tileset.word("image")).matches()) {
            return Map.of();
        }
        if (tileset.whole("columns", COLUMNS) != COLUMNS) {
            throw BadFileProblems.because(
                    "The tileset " + SpellingHints.quote(tileset.text("name")) + " cuts gemfall.png into "
                            + tileset.whole("columns") + " columns, but it has " + COLUMNS
                            + ". Make the tileset again with tiles of 64×64 pixels, or use gemfall.tsx.");
        }
        return Shipped.WORDS;
    }

    private static Map<Integer, String> classes(LenientObject tileset) {
        Map<Integer, String> words = new HashMap<>();
        if (tileset.get("tiles") instanceof Map<?, ?> byId) { // As JSON was before Tiled 1.2.
            byId.forEach((id, tile) -> {
                if (ValueNormalizers.number(id) instanceof Integer number && tile instanceof Map<?, ?> keys) {
                    putClass(words, number, new LenientObject(keys));
                }
            });
        } else {
            tileset.nodes("tiles").forEach(tile -> putClass(words, tile.whole("id"), tile));
        }
        return words;
    }

    /** Tiled 1.9 calls it class; the versions before and after, type. */
    private static void putClass(Map<Integer, String> words, int id, LenientObject tile) {
        String word = tile.word("class").isEmpty() ? tile.word("type") : tile.word("class");
        if (!word.isEmpty()) {
            words.put(id, TileWordNormalizer.cell(word.length() > LONGEST_WORD ? SpellingHints.shorten(word) : word));
        }
    }

    /** Read when a map first names it. */
    private static final class Shipped {
        private static final String XML = Uncheck.get(() -> new ClassPathResource(OURS).getContentAsString(UTF_8));
        static final Map<Integer, String> WORDS = classes(new LenientObject(TmxParser.parse(XML)));
    }
}
