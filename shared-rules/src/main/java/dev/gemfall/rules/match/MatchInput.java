package dev.gemfall.rules.match;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.booster.StartingBonus;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a player can do on a board. */
public sealed interface MatchInput extends Input {
    /** The cells that the player chose. */
    default List<Position> cells() {
        return List.of();
    }

    @Override
    default MatchInput withDraw(@Nullable Integer draw) {
        return draw == null ? this : new Drawn(this, draw);
    }

    record Swap(Position from, Position to, int tick) implements MatchInput {
        @Override
        public List<Position> cells() {
            return List.of(from, to);
        }

        @Override
        public Map<String, Object> toTree() {
            return timed(
                    TreeBuilder.of("type", "swap").and("from", from.toTree()).and("to", to.toTree()), tick);
        }
    }

    record Tap(Position at, int tick) implements MatchInput {
        @Override
        public List<Position> cells() {
            return List.of(at);
        }

        @Override
        public Map<String, Object> toTree() {
            return timed(TreeBuilder.of("type", "tap").and("at", at.toTree()), tick);
        }
    }

    /** {@code at} is null for a booster that is not aimed. */
    record Boost(Booster booster, @Nullable Position at, int tick) implements MatchInput {
        @Override
        public List<Position> cells() {
            return at == null ? List.of() : List.of(at);
        }

        @Override
        public String spends() {
            return booster.word();
        }

        @Override
        public Map<String, Object> toTree() {
            return timed(
                    TreeBuilder.of("type", "booster")
                            .and("booster", booster.word())
                            .and("at", at == null ? null : at.toTree()),
                    tick);
        }
    }

    /**
     * Turns a plain gem into a bonus before play begins. It takes no draw, so the same deal always puts it in the same
     * place, and leaving to try again gains nothing.
     *
     * @param free whether a run of wins gives it, so that it does not come from the player's stock
     */
    record PlaceBonus(StartingBonus bonus, boolean free) implements MatchInput {
        @Override
        public int tick() {
            return NO_TICK;
        }

        @Override
        public @Nullable String spends() {
            return free ? null : bonus.word();
        }

        @Override
        public String startingBonus() {
            return bonus.word();
        }

        @Override
        public MatchInput withDraw(@Nullable Integer draw) {
            return this;
        }

        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "bonus")
                    .and("bonus", bonus.word())
                    .and("free", free ? true : null)
                    .build();
        }
    }

    /** An input that is its type alone. */
    record Command(Verb verb, int tick) implements MatchInput {
        @Override
        public Map<String, Object> toTree() {
            return timed(TreeBuilder.of("type", verb.word), tick);
        }
    }

    /** A move of a ranked game, with the number that the server drew for it once it was made. */
    record Drawn(MatchInput move, Integer draw) implements MatchInput {
        @Override
        public int tick() {
            return move.tick();
        }

        @Override
        public List<Position> cells() {
            return move.cells();
        }

        @Override
        public @Nullable String spends() {
            return move.spends();
        }

        @Override
        public MatchInput withDraw(@Nullable Integer other) {
            return move.withDraw(other);
        }

        @Override
        public Map<String, Object> toTree() {
            Map<String, Object> tree = new LinkedHashMap<>(move.toTree());
            tree.put("draw", draw);
            return tree;
        }
    }

    /**
     * Makes a ranked game an ordinary one.
     *
     * @param discardsDraw whether the input before this one counts as if it had had no draw. A player who never learnt
     *     that draw has played on without it
     */
    record Unrank(boolean discardsDraw) implements MatchInput {
        @Override
        public int tick() {
            return NO_TICK;
        }

        @Override
        public boolean unranks() {
            return true;
        }

        @Override
        public MatchInput withDraw(@Nullable Integer draw) {
            return this;
        }

        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", UNRANK)
                    .and("discardDraw", discardsDraw ? true : null)
                    .build();
        }
    }

    enum Verb {
        WAIT("wait"),
        SHUFFLE("shuffle"),
        RESTART("restart"),
        REWIND("rewind");

        private final String word;

        Verb(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    /** The input that makes a {@link Move}. */
    static MatchInput of(int move, int tick) {
        Position to = Position.of(Move.to(move));
        return Move.isTap(move) ? new Tap(to, tick) : new Swap(Position.of(Move.from(move)), to, tick);
    }

    private static Map<String, Object> timed(TreeBuilder tree, int tick) {
        return tree.and("tick", tick == NO_TICK ? null : tick).build();
    }
}
