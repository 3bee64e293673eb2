package dev.gemfall.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;

/** A level is refused with its faults, or else it can be played, saved and read again. */
final class LevelTargets {
    private static final List<String> KEYS_BY_LINE = List.of("gems", "collect", "cleared", "introduces");
    private static final int HINTS = 6;

    private LevelTargets() {}

    /** A line for each key that has a syntax of its own, one for what spawners drop, and then the rows of tiles. */
    static void words(byte[] input) {
        List<String> lines = new String(input, UTF_8).lines().toList();
        int spawn = KEYS_BY_LINE.size();
        if (lines.size() <= spawn) {
            return;
        }
        Map<String, Object> level = new LinkedHashMap<>(Map.of("bonuses", true, "deal", false));
        KEYS_BY_LINE.forEach(key -> level.put(key, lines.get(KEYS_BY_LINE.indexOf(key))));
        if (!lines.get(spawn).isEmpty()) {
            level.put("spawns", List.of(Map.of("piece", lines.get(spawn), "percent", 30)));
        }
        level.put("tiles", lines.subList(spawn + 1, lines.size()));
        check(level);
    }

    static void document(byte[] input) {
        parse(input).ifPresent(LevelTargets::check);
    }

    /** Empty for what is no JSON, which never reaches the rules. */
    static Optional<Object> parse(byte[] input) {
        try {
            return Optional.ofNullable(Trees.parse(new String(input, UTF_8)));
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    private static void check(Object document) {
        Level level;
        try {
            level = Levels.read(document);
        } catch (BadDocument bad) {
            assertThat(bad.faults()).isNotEmpty();
            return;
        }
        Game game = level.start(1, Stakes.REAL, new ArrayList<>());
        for (int hints = 0; hints < HINTS && game.status() == Status.PLAYING; hints++) {
            game.play(Hints.next(game));
        }
        if (game instanceof MatchGame && document instanceof Map<?, ?> keys) {
            readAgain(keys, game.state().get("tiles"));
        }
    }

    /** The board may have become one that no designer could paint, but every word of it must be known. */
    private static void readAgain(Map<?, ?> level, Object tiles) {
        Map<Object, Object> saved = new LinkedHashMap<>(level);
        saved.put("tiles", tiles);
        try {
            Levels.read(saved).start(1, Stakes.REAL, new ArrayList<>());
        } catch (BadDocument bad) {
            assertThat(bad.faults()).noneMatch(fault -> fault.message().contains("is not a tile word"));
        }
    }
}
