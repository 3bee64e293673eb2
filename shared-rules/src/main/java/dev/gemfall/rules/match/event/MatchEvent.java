package dev.gemfall.rules.match.event;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The events of a match game. Applied in order to the board before an input, they give the board after it. */
public sealed interface MatchEvent extends Event {
    /** A thing, with the tile word that the API calls it by. */
    record Named(int thing, String word) {
        private @Nullable String wordIfAny() {
            return thing == PackedThing.NONE ? null : word;
        }
    }

    /** The whole board is replaced. */
    record Laid(Laying why, Board board, List<String> tiles) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", why.word()).and("tiles", tiles).build();
        }
    }

    record Swapped(int from, int to) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "swap")
                    .and("from", Cell.toTree(from))
                    .and("to", Cell.toTree(to))
                    .build();
        }
    }

    record Stepped(int chain) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "step").and("chain", chain).build();
        }
    }

    record Tapped(int cell) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "tap").and("at", Cell.toTree(cell)).build();
        }
    }

    /** {@code birthplace} is where its bonus will appear, or {@link Cell#NONE}. */
    record Matched(Named gem, List<Integer> cells, int birthplace) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "match")
                    .and("gem", gem.word())
                    .and("cells", trees(cells))
                    .and("bonusAt", cellIfAny(birthplace))
                    .build();
        }
    }

    record Blasted(String name, int origin, List<Integer> cells) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "blast")
                    .and("by", name)
                    .and("at", Cell.toTree(origin))
                    .and("cells", trees(cells))
                    .build();
        }
    }

    record Flew(int from, int to, Named cargo) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "flight")
                    .and("from", Cell.toTree(from))
                    .and("to", Cell.toTree(to))
                    .and("cargo", cargo.wordIfAny())
                    .build();
        }
    }

    /** More moves, or seconds in a timed level. */
    record Granted(int cell, int amount) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "grant")
                    .and("at", cellIfAny(cell))
                    .and("amount", amount)
                    .build();
        }
    }

    record Finale(int rockets) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "finale").and("rockets", rockets).build();
        }
    }

    record Changed(int cell, CellLayer layer, Named was, Named now) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "change")
                    .and("at", Cell.toTree(cell))
                    .and("layer", layer.word())
                    .and("was", was.word())
                    .and("now", now.word())
                    .build();
        }
    }

    /** One more of something was cleared, whether or not a goal asks for it. */
    record Counted(int cell, int counter, String word) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "count")
                    .and("at", Cell.toTree(cell))
                    .and("what", word)
                    .build();
        }
    }

    record Scored(int points) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "score").and("points", points).build();
        }
    }

    /** Pieces fall, all at once: lift each from where it was, then set each down where its path ends. */
    record Fell(List<Drop> drops) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            List<Object> trees = new ArrayList<>();
            for (Drop drop : drops) {
                trees.add(drop.toTree());
            }
            return TreeBuilder.of("type", "fall").and("drops", trees).build();
        }
    }

    /**
     * One piece's part in a fall.
     *
     * @param from {@link Cell#NONE} for a new piece
     * @param beat the beat of the fall in which it starts to move
     * @param path the cell that it is in after that beat and each later one, until it lands
     */
    record Drop(Named piece, Named label, int from, int beat, List<Integer> path) {
        public int to() {
            return path.get(path.size() - 1);
        }

        Map<String, Object> toTree() {
            return TreeBuilder.of("piece", piece.word())
                    .and("label", label.wordIfAny())
                    .and("from", cellIfAny(from))
                    .and("to", Cell.toTree(to()))
                    .and("beat", beat)
                    .and("path", trees(path))
                    .build();
        }
    }

    /** The board is still. */
    record Rested(int chain, Status status) implements MatchEvent {
        @Override
        public Map<String, Object> toTree() {
            return TreeBuilder.of("type", "rest")
                    .and("chain", chain)
                    .and("status", status.word())
                    .build();
        }
    }

    private static @Nullable Object cellIfAny(int cell) {
        return cell == Cell.NONE ? null : Cell.toTree(cell);
    }

    private static List<Object> trees(List<Integer> cells) {
        List<Object> trees = new ArrayList<>();
        for (int cell : cells) {
            trees.add(Cell.toTree(cell));
        }
        return trees;
    }
}
