package dev.gemfall.client.game.freeplay;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/** Writes a practice game's input as one short word, since hours of them are saved after every move. */
final class CompactInputCodec {
    private CompactInputCodec() {}

    /** A move's number or a verb, then a colon and the tick if there is one. */
    static String write(MatchInput input, Grid grid) {
        List<Position> cells = input.cells();
        String what = input instanceof MatchInput.Command command
                ? command.verb().word()
                : String.valueOf(Move.of(grid.cellAt(cells.get(0)), grid.cellAt(cells.get(cells.size() - 1))));
        return input.tick() == Input.NO_TICK ? what : what + ":" + input.tick();
    }

    /** A damaged word gives an input that the rules refuse. */
    static MatchInput read(String word) {
        List<String> halves = TextSplitter.split(word, ':');
        int tick = halves.size() > 1 ? Numbers.parse(halves.get(1)) : Input.NO_TICK;
        for (MatchInput.Verb verb : MatchInput.Verb.values()) {
            if (verb.word().equals(halves.get(0))) {
                return new MatchInput.Command(verb, tick);
            }
        }
        return MatchInput.of(Numbers.parse(halves.get(0)), tick);
    }
}
