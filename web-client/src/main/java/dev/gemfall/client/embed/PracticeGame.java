package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.BoardPrinter;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A practice game with all that it takes to play it again: its level, its seed and its inputs. */
final class PracticeGame {
    private final Map<String, Object> document;
    private final int seed;
    private final List<Object> inputs = new ArrayList<>();
    private final List<MatchEvent> opening = new ArrayList<>();
    private final MatchGame game;

    /** Throws {@link BadDocument}. The level's own seed wins, unless it is 0. */
    PracticeGame(Map<String, Object> document, int seed) {
        this.document = document;
        this.seed = seed;
        game = MatchGame.start(MatchLevelReader.read(document), seed, Stakes.PRACTICE, opening);
    }

    static PracticeGame fresh(Map<String, Object> document) {
        return new PracticeGame(document, (int) (Math.random() * Integer.MAX_VALUE));
    }

    /** Throws {@link BadDocument} or {@link Refusal} for anything but what {@link #save} gave. */
    static PracticeGame restore(JsonValue saved) {
        PracticeGame round = new PracticeGame(saved.child("level").members(), saved.whole("seed"));
        saved.values("inputs").forEach(input -> round.play(round.game.readInput(input)));
        return round;
    }

    /** @param tick where the play clock stands, which is kept as a last input that waits until then */
    TreeBuilder save(int tick) {
        List<Object> saved = new ArrayList<>(inputs);
        MoveOrTimeLimit limit = game.position().limit();
        if (game.status() == Status.PLAYING && tick > limit.tick()) {
            saved.add(new MatchInput.Command(MatchInput.Verb.WAIT, Math.min(tick, limit.deadline() - 1)).toTree());
        }
        return TreeBuilder.of("level", document).and("seed", seed).and("inputs", saved);
    }

    MatchGame game() {
        return game;
    }

    /** What happened before the first input, beginning with the laying of the board. */
    List<MatchEvent> opening() {
        return opening;
    }

    /** Throws {@link Refusal}. */
    void play(MatchInput input) {
        game.play(input);
        note(input);
    }

    /** Remembers an input that the game has taken. */
    void note(MatchInput input) {
        inputs.add(input.toTree());
    }

    List<String> tiles() {
        return BoardPrinter.print(game.position().board(), game.level().gems());
    }

    /** Whether nothing has happened since the deal. */
    boolean isUntouched() {
        return inputs.isEmpty() && game.position().chain() == 0;
    }

    /** The same deal, with some keys as another level has them. */
    PracticeGame withChanged(List<LevelAttribute> keys, Map<String, Object> level) {
        Map<String, Object> changed = new LinkedHashMap<>(document);
        keys.forEach(property -> changed.compute(property.key(), (key, old) -> level.get(key)));
        return new PracticeGame(changed, seed);
    }

    /**
     * The board as it stands, under the rules of another level. The gems to come follow from the position, so that a
     * seeded board stays repeatable.
     */
    PracticeGame continuedUnder(Map<String, Object> level, ShownCounts counts) {
        Map<String, Object> continued = new LinkedHashMap<>(level);
        continued.putAll(TreeBuilder.of("tiles", tiles())
                .and("deal", false)
                .and("seed", 0)
                .and("swaps", counts.swaps())
                .and("score", counts.score())
                .and("cleared", counts.printCleared())
                .build());
        PracticeGame next = new PracticeGame(continued, game.hash().hashCode());
        if (game.status() == Status.WON && next.game.status() == Status.WON) {
            // The finale has been played and scored once.
            continued.put("bonuses", false);
            return new PracticeGame(continued, next.seed);
        }
        return next;
    }
}
