package dev.gemfall.rules.match.event;

import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent.Drop;
import dev.gemfall.rules.match.event.MatchEvent.Named;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.level.BoardPrinter;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Writes down what the engine does as events, joining the single steps of a fall into one path a piece. */
public final class EventLog implements MatchListener {
    private final GemKinds gems;
    private final Consumer<? super MatchEvent> events;
    private final List<Drop> drops = new ArrayList<>();
    private final Map<Integer, Drop> fallingByCell = new TreeMap<>();

    public EventLog(GemKinds gems, Consumer<? super MatchEvent> events) {
        this.gems = gems;
        this.events = events;
    }

    @Override
    public void laid(Laying why, Board board) {
        events.accept(new MatchEvent.Laid(why, board.copy(), BoardPrinter.print(board, gems)));
    }

    @Override
    public void swapped(int from, int to) {
        events.accept(new MatchEvent.Swapped(from, to));
    }

    @Override
    public void stepped(int chain) {
        events.accept(new MatchEvent.Stepped(chain));
    }

    @Override
    public void tapped(int cell) {
        events.accept(new MatchEvent.Tapped(cell));
    }

    @Override
    public void matched(int colour, CellSet cells, int birthplace) {
        events.accept(new MatchEvent.Matched(named(PackedThing.gem(colour)), cells.toList(), birthplace));
    }

    @Override
    public void blasted(String name, int origin, CellSet area) {
        events.accept(new MatchEvent.Blasted(name, origin, area.toList()));
    }

    @Override
    public void flew(int from, int to, int cargo) {
        events.accept(new MatchEvent.Flew(from, to, named(cargo)));
    }

    @Override
    public void granted(int cell, int amount) {
        events.accept(new MatchEvent.Granted(cell, amount));
    }

    @Override
    public void finale(int rockets) {
        events.accept(new MatchEvent.Finale(rockets));
    }

    @Override
    public void changed(int cell, CellLayer layer, int was, int now) {
        events.accept(new MatchEvent.Changed(cell, layer, named(was), named(now)));
    }

    @Override
    public void counted(int cell, int counter) {
        events.accept(new MatchEvent.Counted(cell, counter, CounterIndex.word(counter, gems)));
    }

    @Override
    public void scored(int points) {
        if (points > 0) {
            events.accept(new MatchEvent.Scored(points));
        }
    }

    @Override
    public boolean followsFalls() {
        return true;
    }

    @Override
    public void fell(int beat, int from, int to, Board board) {
        Drop drop = fallingByCell.remove(from);
        if (drop == null) {
            drop = new Drop(
                    named(board.piece(to)), named(board.thing(CellLayer.LABEL, to)), from, beat, new ArrayList<>());
            drops.add(drop);
        }
        while (drop.beat() + drop.path().size() < beat) {
            drop.path().add(from);
        }
        drop.path().add(to);
        fallingByCell.put(to, drop);
    }

    @Override
    public void landed() {
        if (!drops.isEmpty()) {
            events.accept(new MatchEvent.Fell(List.copyOf(drops)));
        }
        drops.clear();
        fallingByCell.clear();
    }

    @Override
    public void rested(int chain, Status status) {
        events.accept(new MatchEvent.Rested(chain, status));
    }

    private Named named(int thing) {
        return new Named(thing, TileWord.of(thing, gems).text());
    }
}
