package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that spawners drop besides plain gems.
 *
 * @param thing a piece, or a label that comes on a random gem
 * @param most how many may be on the board at once
 */
public record SpawnRule(int thing, int percent, int most) {
    public Kind kind() {
        return PackedThing.kind(thing);
    }

    public static boolean canDrop(Kind kind) {
        return kind.layer() == CellLayer.LABEL
                || (kind.has(KindTrait.FALLS) && !kind.has(KindTrait.BIG) && !kind.equals(KindCatalogue.GEM));
    }

    static List<SpawnRule> readAll(FieldReader level, GemKinds gems) {
        List<SpawnRule> spawns = new ArrayList<>();
        int total = 0;
        for (FieldReader entry : level.objects(MatchKeys.SPAWNS.name())) {
            int percent = MatchKeys.PERCENT.read(entry);
            int most = MatchKeys.MOST.read(entry);
            try {
                spawns.add(new SpawnRule(droppable(MatchKeys.PIECE.read(entry), gems), percent, most));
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
        int thing = new TileWord(word).read(gems);
        if (!canDrop(PackedThing.kind(thing))) {
            throw new IllegalArgumentException("A spawner cannot drop " + SpellingHints.quote(word)
                    + ". Besides its gems it drops labels, and pieces of one cell that fall.");
        }
        return thing;
    }
}
