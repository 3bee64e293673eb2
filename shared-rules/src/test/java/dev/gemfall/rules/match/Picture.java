package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A practice game on a board drawn as text. By default the board plays as painted, nothing refills it and it is never
 * shuffled, so that the picture after a move shows that move alone.
 */
public final class Picture {
    private final Map<String, Object> document;
    private final List<Event> events = new ArrayList<>();
    private Stakes stakes = Stakes.PRACTICE;
    private int seed = 1;
    private MatchGame game;

    private Picture(Map<String, Object> document) {
        this.document = document;
    }

    public static Picture of(String tiles) {
        return level("deal: false, refill: false, shuffleWhenStuck: false, gems: '0-6'")
                .tiles(tiles);
    }

    /** As {@link #of}, but any swap is allowed, so that the game goes on although nothing lines up. */
    public static Picture free(String tiles) {
        return of(tiles).with("onlyMatchingSwaps: false");
    }

    /** A level with these keys and every other at its real default. */
    public static Picture level(String keys) {
        return new Picture(new LinkedHashMap<>()).with(keys);
    }

    public Picture tiles(String tiles) {
        document.put("tiles", tiles.lines().toList());
        return this;
    }

    public Picture with(String keys) {
        document.putAll(Trees.object("{" + keys + "}"));
        return this;
    }

    public Picture seed(int newSeed) {
        seed = newSeed;
        return this;
    }

    public Picture forReal() {
        stakes = Stakes.REAL;
        return this;
    }

    public MatchGame game() {
        if (game == null) {
            game = MatchGame.start(MatchLevelReader.read(document), seed, stakes, events);
        }
        return game;
    }

    public Picture swap(int fromColumn, int fromRow, int toColumn, int toRow) {
        return play("type: 'swap', from: [%d, %d], to: [%d, %d]".formatted(fromColumn, fromRow, toColumn, toRow));
    }

    public Picture tap(int column, int row) {
        return play("type: 'tap', at: [%d, %d]".formatted(column, row));
    }

    public Picture boost(String booster, int column, int row) {
        return play("type: 'booster', booster: '%s', at: [%d, %d]".formatted(booster, column, row));
    }

    public Picture hammer(int column, int row) {
        return boost("hammer", column, row);
    }

    /** The cells that the blasts of the last input covered, drawn as x among dots. */
    public Picture blasted(String area) {
        List<List<String>> drawn = cells(tiles());
        drawn.forEach(row -> Collections.fill(row, "."));
        for (Map<String, Object> blast : events("blast")) {
            ((List<?>) blast.get("cells"))
                    .stream()
                            .map(Position::read)
                            .forEach(at -> drawn.get(at.row()).set(at.column(), "x"));
        }
        assertThat(draw(drawn)).isEqualTo(draw(cells(area.lines().toList())));
        return this;
    }

    /** The names of the last input's blasts, in order. */
    public List<Object> blasts() {
        return events("blast").stream().map(blast -> blast.get("by")).toList();
    }

    public Picture play(String input) {
        MatchInput read = game().readInput(Trees.parse("{" + input + "}"));
        events.clear();
        game.play(read, events);
        return this;
    }

    public Picture playHint() {
        Input hint = Hints.next(game());
        events.clear();
        game.play(hint, events);
        return this;
    }

    /** Asserts the board. A {@code ?} stands for any gem. */
    public Picture shows(String tiles) {
        List<List<String>> expected = cells(tiles.lines().toList());
        List<List<String>> actual = cells(tiles());
        for (int row = 0; row < Math.min(expected.size(), actual.size()); row++) {
            for (int column = 0;
                    column < Math.min(expected.get(row).size(), actual.get(row).size());
                    column++) {
                if (expected.get(row).get(column).startsWith("?")) {
                    actual.get(row).set(column, actual.get(row).get(column).replaceFirst("^\\d+", "?"));
                }
            }
        }
        assertThat(draw(actual)).isEqualTo(draw(expected));
        return this;
    }

    /** Asserts keys of the state. */
    public Picture has(String keys) {
        assertThat(game().state()).containsAllEntriesOf(Trees.object("{" + keys + "}"));
        return this;
    }

    /** Asserts that an input is refused for this reason and changes nothing. */
    public Picture refuses(String code, Consumer<Picture> input) {
        Map<String, Object> before = game().state();
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> input.accept(this));
        assertThat(refusal).as("a refusal").isNotNull();
        assertThat(refusal.reason().code()).isEqualTo(code);
        assertThat(game.state()).isEqualTo(before);
        return this;
    }

    @SuppressWarnings("unchecked")
    public List<String> tiles() {
        return (List<String>) game().state().get("tiles");
    }

    /** Every cell's words, row by row. */
    public List<String> words() {
        return cells(tiles()).stream().flatMap(List::stream).toList();
    }

    /** The events of the last input, or of the start, that have this type. */
    public List<Map<String, Object>> events(String type) {
        game();
        return events.stream()
                .map(Event::toTree)
                .filter(event -> event.get("type").equals(type))
                .toList();
    }

    static List<List<String>> cells(List<String> rows) {
        return rows.stream()
                .<List<String>>map(row -> new ArrayList<>(List.of(row.trim().split(" +"))))
                .toList();
    }

    private static String draw(List<List<String>> cells) {
        return cells.stream().map(row -> "\n" + String.join(" ", row)).collect(Collectors.joining());
    }
}
