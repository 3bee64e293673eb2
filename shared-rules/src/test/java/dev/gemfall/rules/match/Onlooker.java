package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Follows a game from its events as the API sends them, knowing no rule, as a mobile client would. It fails if a thing
 * is taken from where it is not, or put where another is, so no piece can be lost or doubled unnoticed.
 */
final class Onlooker {
    private static final String NOTHING = "_";

    private final Map<String, Integer> cleared = new HashMap<>();

    /** By row and column, the word on each layer. */
    private List<List<Map<String, String>>> cells = List.of();

    private long score;

    @SuppressWarnings("unchecked")
    void watch(List<Event> events) {
        for (Event each : events) {
            Map<String, Object> event = each.toTree();
            switch ((String) event.get("type")) {
                case "swap" ->
                    List.of("piece", "label")
                            .forEach(layer -> set(
                                    event.get("from"),
                                    layer,
                                    set(event.get("to"), layer, set(event.get("from"), layer, NOTHING))));
                case "change" ->
                    assertThat(set(event.get("at"), (String) event.get("layer"), event.get("now")))
                            .isEqualTo(event.get("was"));
                case "fall" -> fall((List<Map<String, Object>>) event.get("drops"));
                case "count" -> cleared.merge((String) event.get("what"), 1, Integer::sum);
                case "score" -> score += (Integer) event.get("points");
                default -> {
                    if (event.containsKey("tiles")) {
                        cells = Picture.cells((List<String>) event.get("tiles")).stream()
                                .map(row -> row.stream().map(Onlooker::read).toList())
                                .toList();
                    }
                }
            }
        }
    }

    void agreesWith(MatchGame game) {
        assertThat(game.state())
                .containsEntry(
                        "tiles",
                        cells.stream()
                                .map(row -> row.stream().map(Onlooker::print).collect(Collectors.joining(" ")))
                                .toList())
                .containsEntry("cleared", cleared)
                .containsEntry("score", (int) score);
    }

    private void fall(List<Map<String, Object>> drops) {
        for (String layer : List.of("piece", "label")) {
            for (Map<String, Object> drop : drops) {
                if (drop.containsKey("from")) {
                    assertThat(set(drop.get("from"), layer, NOTHING))
                            .as("what falls")
                            .isEqualTo(drop.getOrDefault(layer, NOTHING));
                }
            }
            for (Map<String, Object> drop : drops) {
                assertThat(set(drop.get("to"), layer, drop.getOrDefault(layer, NOTHING)))
                        .as("where it lands")
                        .isEqualTo(NOTHING);
            }
        }
    }

    private String set(Object cell, String layer, Object word) {
        Position at = Position.read(cell);
        return Objects.requireNonNullElse(cells.get(at.row()).get(at.column()).put(layer, (String) word), NOTHING);
    }

    private static Map<String, String> read(String cell) {
        Map<String, String> layers = new HashMap<>();
        for (String word : TextSplitter.split(cell, '+')) {
            String name = TextSplitter.split(word, ':').get(0);
            layers.put(
                    KindCatalogue.kinds().stream()
                            .filter(kind -> kind.word().equals(name))
                            .findAny()
                            .orElse(KindCatalogue.GEM)
                            .layer()
                            .word(),
                    word);
        }
        return layers;
    }

    private static String print(Map<String, String> cell) {
        return CellLayer.ALL.stream()
                .filter(layer -> layer == CellLayer.PIECE
                        || !cell.getOrDefault(layer.word(), NOTHING).equals(NOTHING))
                .map(layer -> cell.get(layer.word()))
                .collect(Collectors.joining("+"));
    }
}
