package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.match.grid.Position;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows a game from its events as the API sends them, knowing no rule, as a mobile client would. */
final class Onlooker {
    private final Map<String, Integer> cleared = new HashMap<>();
    private List<List<String>> cells = List.of();
    private long score;

    @SuppressWarnings("unchecked")
    void watch(List<Event> events) {
        for (Event each : events) {
            Map<String, Object> event = each.toTree();
            switch ((String) event.get("type")) {
                case "swap" -> set(event.get("from"), set(event.get("to"), get(event.get("from"))));
                case "change" ->
                    assertThat(set(event.get("at"), (String) event.get("now"))).isEqualTo(event.get("was"));
                case "fall" -> fall((List<Map<String, Object>>) event.get("drops"));
                case "count" -> cleared.merge((String) event.get("what"), 1, Integer::sum);
                case "score" -> score += (Integer) event.get("points");
                default -> {
                    if (event.containsKey("tiles")) {
                        cells = Picture.cells((List<String>) event.get("tiles"));
                    }
                }
            }
        }
    }

    void agreesWith(MatchGame game) {
        assertThat(game.state())
                .containsEntry(
                        "tiles",
                        cells.stream().map(row -> String.join(" ", row)).toList())
                .containsEntry("cleared", cleared)
                .containsEntry("score", (int) score);
    }

    private void fall(List<Map<String, Object>> drops) {
        for (Map<String, Object> drop : drops) {
            if (drop.containsKey("from")) {
                assertThat(set(drop.get("from"), "_"))
                        .as("the piece that falls")
                        .isEqualTo(drop.get("piece"));
            }
        }
        for (Map<String, Object> drop : drops) {
            assertThat(set(drop.get("to"), (String) drop.get("piece")))
                    .as("where it lands")
                    .isEqualTo("_");
        }
    }

    private String get(Object cell) {
        Position at = Position.read(cell);
        return cells.get(at.row()).get(at.column());
    }

    private String set(Object cell, String word) {
        Position at = Position.read(cell);
        return cells.get(at.row()).set(at.column(), word);
    }
}
