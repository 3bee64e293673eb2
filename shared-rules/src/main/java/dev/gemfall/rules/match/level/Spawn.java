package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.tree.Fields;
import dev.gemfall.rules.tree.Spelling;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that spawners drop besides plain gems.
 *
 * @param thing a piece, or a label that comes on a random gem
 * @param most how many may be on the board at once
 */
public record Spawn(int thing, int percent, int most) {
    public Kind kind() {
        return Thing.kind(thing);
    }

    static List<Spawn> readAll(Fields level, GemKinds gems) {
        List<Spawn> spawns = new ArrayList<>();
        int total = 0;
        for (Fields entry : level.objects("spawns")) {
            int percent = entry.whole("percent", 0, 0, 100);
            int most = entry.whole("max", Cell.SIDE * Cell.SIDE, 1, Integer.MAX_VALUE);
            try {
                spawns.add(new Spawn(droppable(entry.text("piece", ""), gems), percent, most));
            } catch (IllegalArgumentException unfit) {
                entry.fault("piece", String.valueOf(unfit.getMessage()));
            }
            entry.refuseUnknownKeys();
            total += percent;
        }
        if (total > 100) {
            level.fault("spawns", "The percentages add up to " + total + ", which is more than 100.");
        }
        return List.copyOf(spawns);
    }

    private static int droppable(String word, GemKinds gems) {
        if (word.isEmpty()) {
            throw new IllegalArgumentException("Say what the spawners drop, as a tile word.");
        }
        int thing = TileWords.read(word, gems);
        boolean falls = Thing.has(thing, Trait.FALLS) && !Thing.has(thing, Trait.BIG) && !Thing.isGem(thing);
        if (!falls && Thing.kind(thing).layer() != Layer.LABEL) {
            throw new IllegalArgumentException("A spawner cannot drop " + Spelling.quote(word)
                    + ". Besides its gems it drops labels, and pieces of one cell that fall.");
        }
        return thing;
    }
}
