package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.bonus.Bomb;
import dev.gemfall.rules.match.bonus.Flyer;
import dev.gemfall.rules.match.bonus.Multicolor;
import dev.gemfall.rules.match.bonus.Rocket;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.MatchShape;
import dev.gemfall.rules.match.obstacle.Block;
import dev.gemfall.rules.match.obstacle.Box;
import dev.gemfall.rules.match.obstacle.Bubble;
import dev.gemfall.rules.match.obstacle.BuriedMail;
import dev.gemfall.rules.match.obstacle.Button;
import dev.gemfall.rules.match.obstacle.Cage;
import dev.gemfall.rules.match.obstacle.Coin;
import dev.gemfall.rules.match.obstacle.Cover;
import dev.gemfall.rules.match.obstacle.FallingCollectable;
import dev.gemfall.rules.match.obstacle.FlaskRack;
import dev.gemfall.rules.match.obstacle.Grass;
import dev.gemfall.rules.match.obstacle.JewelChest;
import dev.gemfall.rules.match.obstacle.MusicBox;
import dev.gemfall.rules.match.obstacle.PiggyBank;
import dev.gemfall.rules.match.obstacle.PlusFiveLabel;
import dev.gemfall.rules.match.obstacle.Spawner;
import dev.gemfall.rules.match.obstacle.SpreadingFloor;
import dev.gemfall.rules.match.obstacle.Thriving;
import dev.gemfall.rules.match.obstacle.Vase;
import java.util.Arrays;
import java.util.List;

/** Every kind there is. Add new ones at the end: a kind's place in the list is part of every state hash. */
public final class KindCatalogue {
    public static final Kind GEM = new Gem();
    public static final Kind BLOCK = new Block();

    private static final int LAST_SLOT = 511;
    private static final int FREE = -1;

    private static final Kind[] KINDS = {
        GEM,
        BLOCK,
        new JewelChest(),
        new Grass(),
        new Box(),
        new BuriedMail(),
        new Cage(),
        new MusicBox(),
        new PiggyBank(),
        new Bubble(),
        new SpreadingFloor(),
        FallingCollectable.small("toy"),
        FallingCollectable.big("bigtoy", "toy"),
        new Cover(),
        new FlaskRack(),
        new Vase(),
        new Spawner(),
        new Thriving(),
        new Coin(),
        new Button(),
        new PlusFiveLabel(),
        FallingCollectable.small("cherry"),
        FallingCollectable.small("acorn"),
        Rocket.horizontal(),
        Rocket.vertical(),
        new Bomb(),
        new Flyer(),
        new Multicolor(),
    };

    /** The index of each kind, at its word's hash or in the next free slot. It spares every move many searches. */
    private static final int[] INDEX_BY_HASH = indexByHash();

    private KindCatalogue() {}

    public static List<Kind> kinds() {
        return List.of(KINDS);
    }

    public static Bonus madeBy(MatchShape shape) {
        for (int index = KINDS.length - 1; index >= 0; index--) {
            if (KINDS[index] instanceof Bonus bonus && bonus.shape() == shape) {
                return bonus;
            }
        }
        throw new IllegalArgumentException("No bonus is made by " + shape);
    }

    static int size() {
        return KINDS.length;
    }

    static Kind kind(int index) {
        return KINDS[index];
    }

    /** The kind's place in {@link #kinds}. */
    @SuppressWarnings("ReferenceEquality") // There is one of each kind.
    public static int indexOf(Kind kind) {
        for (int slot = kind.word().hashCode(); INDEX_BY_HASH[slot & LAST_SLOT] != FREE; slot++) {
            if (KINDS[INDEX_BY_HASH[slot & LAST_SLOT]] == kind) {
                return INDEX_BY_HASH[slot & LAST_SLOT];
            }
        }
        throw new IllegalArgumentException(kind.word() + " is not in the catalogue");
    }

    private static int[] indexByHash() {
        int[] indexes = new int[LAST_SLOT + 1];
        Arrays.fill(indexes, FREE);
        for (int index = 0; index < KINDS.length; index++) {
            int slot = KINDS[index].word().hashCode();
            while (indexes[slot & LAST_SLOT] != FREE) {
                slot++;
            }
            indexes[slot & LAST_SLOT] = index;
        }
        return indexes;
    }
}
